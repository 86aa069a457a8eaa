import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** `CHROME_PATH`, or else the first Chromium on PATH. */
export const chromiumPath: string | undefined =
  process.env.CHROME_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path))

export const NO_CHROMIUM =
  'No Chromium is on PATH. Install it (`apt-get install chromium`), or set CHROME_PATH to a Chrome or Chromium.'

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM)
  return chromium.launch({ executablePath: chromiumPath })
}
