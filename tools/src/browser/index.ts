export { chromiumPath, launchChromium, NO_CHROMIUM } from './chromium.ts'
export { visit } from './page.ts'
