import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HAS_PLUGINS_PAGE, HAS_RIGHT_SIDEBAR, latch, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { describeCall, TOOLS } from '../client/present/calls.ts'
import { cast, composerOf, inBrowser, openPage, openPanel, shows, start } from './helpers.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'team-rooms', 'root-planner', 'panel'],
  rows: { 'background-agents': { maxBackgroundAgents: 1, maxLabelChars: 99 } },
})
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
    await expect.poll(() => tab.count()).toBe(0)
  })

  it.runIf(HAS_PLUGINS_PAGE)('has a column of its own beside a page that has no sidebar', async () => {
    const { page, panel, button } = await openPanel(await rig.chat())
    await page.getByRole('button', { name: 'Plugins', exact: true }).click()
    await expect.poll(async () => (await page.locator('#root').boundingBox()).width).toBeLessThan(1000)
    await shows(panel, 'No agents')
    await button('Close').click()
    await expect.poll(async () => (await page.locator('#root').boundingBox()).width).toBe(1440)
  })

  it('does not make the browser restyle the page when an element is added', async () => {
    const { page, panel } = await openPanel(await rig.chat())
    await shows(panel, 'No agents')
    const browser = page.context().browser()
    await browser.startTracing(page, { categories: ['devtools.timeline'] })
    await panel.locator('.empty').evaluate((parent) => {
      const { ownerDocument: document } = parent
      const restyle = () => document.body.offsetHeight
      restyle()
      console.timeStamp('adding')
      parent.append(document.createElement('span'))
      restyle()
    })
    const { traceEvents } = JSON.parse(await browser.stopTracing())
    const events = traceEvents.toSorted((a, b) => a.ts - b.ts)
    const since = events.slice(events.findIndex(({ args }) => args.data?.message === 'adding'))
    expect(since.find(({ name }) => name === 'UpdateLayoutTree').args.elementCount).toBeLessThan(50)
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

async function openPackage(page, plugins, title) {
  await page.getByRole('button', { name: plugins, exact: true }).click()
  await page.getByText(title, { exact: true }).click()
}

inBrowser('the Plugins page', () => {
  it.runIf(HAS_PLUGINS_PAGE)(
    'saves valid settings, which hold at once and leave agents at work',
    async () => {
      const chat = await rig.chat()
      const gate = latch()
      const first = cast(rig, 'first', [gate.before(say('First is done.'))])
      await start(chat, first, cast(rig, 'second', [say('Second is done.')]))
      await gate.reached
      await chat.sees('second', 'queued')
      const page = await openPage(chat)
      await openPackage(page, 'Plugins', 'Muster Background Agents')
      const form = page.locator('[data-plugin-config]')
      const save = form.getByRole('button', { name: 'Save' })
      const slots = form.getByLabel('Agents at once, per parent')
      expect(await slots.inputValue()).toBe('1')

      await slots.fill('0')
      await form.getByLabel('Ceiling').fill('5 EUR')
      await shows(form, /needs a price in it.* a whole number of at least 1/)
      expect(await save.isDisabled()).toBe(true)
      await slots.fill('２')
      await form.getByRole('button', { name: 'Add a model' }).click()
      await form.getByLabel('Model', { exact: true }).fill('mine')
      await shows(form, 'Each line needs')
      for (const [field, text] of Object.entries({ Input: '1.5', Cached: '0', Output: '3', Currency: 'EUR' }))
        await form.getByLabel(field, { exact: true }).fill(text)
      await form.getByRole('switch').click()
      await save.click()
      await shows(form, 'Saved and in force.')

      await chat.sees('second', 'done')
      await chat.sees('first', 'running')
      gate.open()
      await chat.hears('First is done.')
      expect(first.requests).toHaveLength(1)
      const file = () => readFileSync(join(rig.home.profileDir('web'), 'cordis.patch.yml'), 'utf8')
      for (const line of ['unattendedBudget: 5 EUR', 'approvals: ask', 'input: 1.5', 'maxLabelChars: 99'])
        expect(file()).toContain(line)

      await slots.clear()
      await save.click()
      await expect.poll(() => slots.inputValue()).toBe('4')
      expect(file()).not.toContain('maxBackgroundAgents')

      // The file's faults leave the last good settings in force, and the form says so.
      rig.home.configure('web', { 'background-agents': { maxLabelChars: 'many' } })
      await expect.poll(() => form.getByText('Overridden').count()).toBe(0)
      expect(await form.getByLabel('Ceiling').inputValue()).toBe('5 EUR')
      await slots.fill('7')
      await save.click()
      // The host refuses a save that crosses its own reading of the file, and the person then saves again.
      await until('the save to be taken', async () => {
        const text = await form.innerText()
        if (text.includes('DSH did not save this.')) await save.click()
        return text.includes('Saved, but not in force')
      })
      rig.home.configure('web', {})
      await expect.poll(() => form.getByLabel('Ceiling').inputValue()).toBe('10M')
    },
  )

  it.runIf(HAS_PLUGINS_PAGE)('cannot change a setting that runs a command', async () => {
    const { connection } = await rig.web()
    await expect(
      connection.rpc('settings/update', { args: { ns: 'background-agents', patch: { notify: 'true' } } }),
    ).rejects.toThrow(/notify.* is not volatile/)
  })

  it.runIf(HAS_PLUGINS_PAGE)('names packages, rows, presets and commands in Chinese', async () => {
    const page = await openPage(await rig.chat(), { locale: 'zh-CN' })
    await composerOf(page).waitFor()
    await page.getByRole('button', { name: /标准模式/ }).click()
    await page.getByText('统筹模式').waitFor()
    await page.keyboard.press('Escape')
    await composerOf(page).pressSequentially('/ro')
    await page.getByText('与其他会话共享消息和任务').waitFor()
    await composerOf(page).clear()
    await openPackage(page, '插件', 'Muster 统筹模式')
    const guard = page.locator('[data-plugin-row$=root-planner-guard]')
    await shows(guard, /统筹模式的隔离 .*关闭后/)
    expect(await guard.locator('img').getAttribute('src')).toMatch(/^data:image\/svg/)
    await page.getByLabel('花费上限').waitFor()
  })
})

inBrowser('the chat', () => {
  it('titles the calls of tools, and opens the one-line answer of a command', async () => {
    const chat = await rig.chat()
    const [id] = await start(chat, cast(rig, 'scout', [say('Nothing found.')]))
    await chat.hears('Nothing found.')
    await chat.idle()
    await chat.callAll([
      { name: 'bg_result', args: { agent_id: id } },
      { name: 'bg_stop', args: { agent_id: 'nobody' } },
    ])
    await chat.idle()
    await chat.command('/room help')
    const page = await openPage(chat)
    await page.getByRole('button', { name: /^room/ }).click()
    await shows(page.locator('pre'), /create <name> .* delete <room>/)

    // Later hosts fold the calls of a turn that has ended.
    for (const folds of [page.locator('[data-turn-process]:enabled'), page.getByText('Called tools')])
      for (const fold of await folds.all()) await fold.click()
    const call = (tool) => page.locator(`[data-tool=${tool}]`)
    expect(await page.getByText('Tool call', { exact: true }).count()).toBe(0)
    await shows(call('background_agent'), /^Start agent scout$/)
    await shows(call('bg_result'), /^Read agent’s result scout$/)
    await shows(call('bg_stop'), /^Stop agent Failed · .*nobody/)
    await call('bg_result').getByText('scout').click()
    await shows(call('bg_result'), /Input bg_result .* Output .*Nothing found\./)
  })

  it("shows a command's answer and its error in a new conversation", async () => {
    const page = await openPage(await rig.chat())
    const box = composerOf(page)
    for (const [line, role, answer] of [
      ['/agents list', 'status', /^\/agents \w/],
      ['/room join nowhere', 'alert', 'nowhere'],
    ]) {
      await box.pressSequentially(line)
      await box.press('Enter')
      await shows(page.locator(`.muster-answer[role=${role}]`), answer)
    }
    await page.locator('.muster-answer').getByRole('button', { name: 'Close' }).click()
    await expect.poll(() => page.locator('.muster-answer').count()).toBe(0)
  })
})

it('has a title for each tool of the manual, which says what this call does', () => {
  const manual = readFileSync(new URL('../../../docs/tools.md', import.meta.url), 'utf8')
  expect(TOOLS).toEqual(
    expect.arrayContaining([...manual.matchAll(/^## `(\w+)`$/gm)].map(([, name]) => name)),
  )
  const nameOf = (id) => ({ a1: 'author' })[id]
  expect(describeCall('workspace_merge', { worker: ['a1', 'b'], discard: true }, nameOf)).toEqual({
    title: 'discard',
    subject: 'author, b',
  })
  expect(describeCall('background_agent', { label: '', task: 'Count.' }, nameOf).subject).toBe('Count.')
  expect(describeCall('bg_message', { agent_id: 7, message: null }, nameOf).subject).toBe('')
})
