import type { SessionInfo } from '../host/sessions.ts'
import { idKey } from '../text.ts'

/** The presets whose children a row covers. A headless run has no preset, so only `all` covers it. */
export type Presets = readonly string[] | 'all'

export const isAmong = (presets: Presets, { preset }: SessionInfo): boolean =>
  presets === 'all' || presets.some((each) => preset !== undefined && idKey(each) === idKey(preset))
