import { dshHomePath } from '@deepseek-ai/dsh-home-paths'

/** A path under `$DSH_HOME/muster`. */
export const musterPath = (...parts: string[]): string => dshHomePath('muster', ...parts)

export const dshHome = (): string => dshHomePath()
