import { resolve } from 'node:path'

/** What to spawn for a `dsh` that is named as a command or as the path of its script. */
export const dshCommand = (dsh: string): [file: string, ...args: string[]] =>
  /\.[cm]?js$/.test(dsh) ? [process.execPath, resolve(dsh)] : [dsh.includes('/') ? resolve(dsh) : dsh]
