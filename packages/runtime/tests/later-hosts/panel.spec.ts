import { say, sharedRig } from '@dsh-muster/tools/vitest'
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

async function prepare(page) {
  await page.addInitScript(defineLaterLoader)
  await page.route(/dsh-muster.*panel/, async (route) => {
    const bundle = await (await route.fetch()).text()
    const body = bundle.replace('window.__ModuleLoader__.load(', 'window.reshaped = true; loadLater(')
    await route.fulfill({ body, contentType: 'text/javascript' })
  })
}

inBrowser('on a later page', () => {
  test("the panel follows the open conversation, has its icons, and opens an agent's", async () => {
    const [chat, other] = [await rig.chat(), await rig.chat()]
    await start(rig, other, 'stranger', [say('Elsewhere.')])
    const agent = await start(rig, chat, 'author', [say('Written.')])
    await hearsEnd(chat, 'author', 'done')
    const { page, panel, row, button, names } = await openPanel(chat, { prepare })

    await shows(row('author'), 'Done')
    expect(await page.evaluate('window.reshaped')).toBe(true)
    expect(await names()).toEqual(['author'])
    await row('author').click()
    expect(await button('Back').locator('svg').getAttribute('width')).toBe('14')
    await button('Open conversation').click()
    await page
      .locator('#root')
      .getByText(agent.args.task)
      .and(page.locator(':not(.muster-panel *)'))
      .first()
      .waitFor()
    await button('Back').click()
    await shows(panel, 'author')
    expect(await names()).toEqual(['author'])
  })
})
