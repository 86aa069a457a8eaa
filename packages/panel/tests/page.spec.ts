import { HAS_PLUGINS_PAGE, HAS_RIGHT_SIDEBAR, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { cast, inBrowser, openPanel, shows, start } from './helpers.ts'

const rig = await sharedRig({ packages: ['background-agents', 'panel'] })
beforeAll(() => rig.web())

/** Whether a click in the middle of the element would reach it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2))
  })

inBrowser('the panel in the page', () => {
  it.runIf(HAS_RIGHT_SIDEBAR)("is a tab of the host's sidebar, in step with its entry", async () => {
    const chat = await rig.chat()
    await start(chat, cast(rig, 'scout', [say('Nothing found.')]))
    const { page, panel, entry, row, button } = await openPanel(chat, {
      viewport: { width: 1200, height: 800 },
    })
    const tab = page.getByRole('tab', { name: 'Muster' })
    const isOpen = async (open) => {
      await expect.poll(() => panel.count()).toBe(Number(open))
      await expect.poll(() => entry.getAttribute('aria-expanded')).toBe(String(open))
    }
    await tab.waitFor()
    await isOpen(true)
    expect((await page.locator('#root').boundingBox()).width).toBe(1200)

    await page.getByRole('button', { name: 'New tab' }).click()
    await isOpen(false)
    await tab.click()
    await isOpen(true)
    await page.locator('[data-sidebar-right-toggle]').click()
    await isOpen(false)
    await entry.click()
    await isOpen(true)
    expect(await tab.count()).toBe(1)

    await row('scout').click()
    await button('Open conversation').click()
    await page.getByText('Job 1.').first().waitFor()
    await expect.poll(() => page.getByRole('tab', { name: /Muster|Start|Files/ }).count()).toBe(1)
    await isOpen(true)
    await page.reload()
    await tab.waitFor()
    await isOpen(true)
    await button('Close').click()
    await isOpen(false)
    expect(await tab.count()).toBe(0)
  })

  it.runIf(HAS_PLUGINS_PAGE)('has a column of its own beside a page that has no sidebar', async () => {
    const { page, panel, button } = await openPanel(await rig.chat())
    await page.getByRole('button', { name: 'Plugins', exact: true }).click()
    await expect.poll(async () => (await page.locator('#root').boundingBox()).width).toBeLessThan(1000)
    await shows(panel, 'No agents')
    await button('Close').click()
    await expect.poll(async () => (await page.locator('#root').boundingBox()).width).toBe(1440)
  })

  it('gets out of the way of a conversation that it opens at 420 px', async () => {
    const chat = await rig.chat()
    await start(chat, cast(rig, 'scout', [say('Nothing to see.')]))
    const { page, panel, row, button } = await openPanel(chat, { viewport: { width: 420, height: 800 } })
    await row('scout').click()
    await button('Open conversation').click()
    await panel.waitFor({ state: 'detached' })
    await expect.poll(() => isInSight(page.getByText('Nothing to see.', { exact: true }).first())).toBe(true)
  })
})
