import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import type { Chat } from '../host/chat.ts'

const PATIENCE_MS = 90_000

/** Opens the host's page on a conversation, past the host's testing notice, in a browser profile of its own. */
export async function visit(
  browser: Browser,
  chat: Chat,
  { prepare, ...options }: BrowserContextOptions & { prepare?: (page: Page) => Promise<void> } = {},
): Promise<Page> {
  await chat.host.api.dismissWelcome()
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    // Without a GPU, each animation keeps a core busy.
    reducedMotion: 'reduce',
    ...options,
  })
  page.setDefaultTimeout(PATIENCE_MS)
  await page.addInitScript(
    `localStorage['dsh.sessions.current'] ??= ${JSON.stringify(JSON.stringify({ sessionId: chat.id }))}`,
  )
  await prepare?.(page)
  await page.goto(chat.host.url)
  return page
}
