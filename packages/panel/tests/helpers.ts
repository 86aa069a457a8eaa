import { chromiumPath, launchChromium, NO_CHROMIUM, visit } from '@dsh-muster/tools/browser'
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest'

let browser

/** A suite that needs Chromium, and says so where there is none. */
export function inBrowser(name, suite) {
  if (!chromiumPath) process.stderr.write(`Skipped the browser tests of "${name}". ${NO_CHROMIUM}\n`)
  describe.runIf(chromiumPath)(`in Chromium, ${name}`, () => {
    beforeAll(async () => void (browser = await launchChromium()))
    afterAll(() => browser.close())
    suite()
  })
}

/** Opens the chat's page. An error on the page fails the test. */
export async function openPage(chat, options) {
  const page = await visit(browser, chat, options)
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  return page
}

/** Opens the chat's page and then the panel. */
export async function openPanel(chat, { after, ...options } = {}) {
  // The host's page leaves a blank conversation for a new one if it gets its first message while the page loads.
  if (chat.requests.length === 0) {
    await chat.prompt('Hello.')
    await chat.hears('Hello.')
    await chat.idle()
  }
  const page = await openPage(chat, options)
  const entry = page.getByRole('button', { name: /^Muster( ·|$)/ })
  const panel = page.getByRole('complementary', { name: 'Muster' })
  // The host's chat takes the focus when it appears, which can be later than the sidebar.
  if (after) await page.getByText(after).waitFor()
  await entry.click()
  return {
    page,
    entry,
    panel,
    row: (name) => panel.locator('[data-row]').filter({ has: page.getByText(name, { exact: true }) }),
    button: (name) => panel.getByRole('button', { name, exact: typeof name === 'string' }),
    section: (name) => panel.getByRole('region', { name, exact: true }),
    names: () => panel.locator('[data-row] .name').allInnerTexts(),
  }
}

/** Waits until the element's text, on one line, has `text`. */
export const shows = (locator, text) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(' ').replaceAll(/\s+/g, ' ')).toMatch(text)

/** The chat's input, once it takes text. */
export const composerOf = (page) => page.locator('[contenteditable=true], textarea:read-write')

export const entryOf = (panel, text) => panel.getByRole('listitem').filter({ hasText: text })
export const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

let jobs = 0

/** Scripts a background agent, and returns it with the call that starts it. */
export function cast(rig, label, moves, extra = {}) {
  const task = `Job ${++jobs}.`
  return Object.assign(rig.model.script(task, moves), {
    name: 'background_agent',
    args: { task, label, ...extra },
  })
}

export async function start(chat, ...agents) {
  const results = await chat.callAll(agents.map(({ name, args }) => ({ name, args })))
  return results.map((result) => JSON.parse(result).id)
}

export const post = (host, method, payload, headers = {}) =>
  host.connection.post(
    `/muster/${method}`,
    { type: 'client-request', rpcId: 'test', method, payload },
    headers,
  )

/** Calls the panel's channel as the page does. Returns `{value}` or `{error}`. */
export const ask = async (...call) => (await (await post(...call)).json()).result.value
