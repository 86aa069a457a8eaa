import { bash, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { ask, inBrowser, openPanel, post, shows } from '../../../panel/tests/helpers.ts'
import { hearsEnd, laterHost, SHAPES, start } from './helpers.ts'
import { defineLaterLoader } from './page.ts'

const rig = await sharedRig(
  laterHost(
    { ...SHAPES.newest, page: true },
    ['background-agents', 'panel'],
    ['background-agents', 'muster-panel'],
  ),
)

test("the panel's channel is served where the connection has no web server of its own", async () => {
  const host = await rig.web()
  expect((await post(host, 'watch', {})).status).toBe(200)
  expect((await ask(host, 'stop', { agent: 'nobody' })).error.code).toBe('unknown-agent')
})

test("a call that a plugin refuses with a code of its own is denied on the agent's receipt", async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'pusher', [bash('git push'), say('Could not.')])
  const { news } = await hearsEnd(chat, 'pusher', 'done')
  expect(news).toMatch(/Denied \(1\): .*git push/)
  expect(news).not.toContain('did not finish')
})

const laterPage = (refresh) => async (page) => {
  await page.addInitScript(defineLaterLoader, refresh)
  await page.route(/dsh-muster.*panel/, async (route) => {
    const bundle = await (await route.fetch()).text()
    const body = bundle.replace('window.__ModuleLoader__.load(', 'window.reshaped = true; loadLater(')
    await route.fulfill({ body, contentType: 'text/javascript' })
  })
}

inBrowser('on a later page', () => {
  test.for([
    ['0.1.6', 'refreshSubagents'],
    ['0.1.7', 'refreshProjections'],
  ])("the panel follows the chat of %s, has its icons, and opens an agent's", async ([, refresh]) => {
    const [chat, other] = [await rig.chat(), await rig.chat()]
    await start(rig, other, 'stranger', [say('Elsewhere.')])
    const agent = await start(rig, chat, 'author', [say('Written.')])
    await hearsEnd(chat, 'author', 'done')
    const { page, panel, row, button, names } = await openPanel(chat, { prepare: laterPage(refresh) })

    await shows(row('author'), 'Done')
    expect(await page.evaluate('window.reshaped')).toBe(true)
    expect(await names()).toEqual(['author'])
    await row('author').click()
    expect(await button('Back').locator('svg').getAttribute('width')).toBe('14')
    await button('Open conversation').click()
    await expect.poll(() => page.evaluate('window.opened')).toBe(agent.requests[0].session)
    await button('Back').click()
    await shows(panel, 'author')
    expect(await names()).toEqual(['author'])
  })

  test("the panel's styles are marked as its own, so they do not leave with another plugin", async () => {
    const { page } = await openPanel(await rig.chat())
    const owners = await page.evaluate(() =>
      [...document.querySelectorAll('style')]
        .filter(({ textContent }) => textContent.includes('.muster-panel'))
        .map(({ dataset }) => dataset.plugin),
    )
    expect(owners).toEqual(['@dsh-muster/panel'])
  })
})
