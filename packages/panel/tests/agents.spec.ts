import { readFile } from 'node:fs/promises'
import { call, DEFAULT_MODEL, hang, latch, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { cast, inBrowser, openPanel, shows, start } from './helpers.ts'

const prices = { [DEFAULT_MODEL]: { input: 1, cached: 0, output: 2, currency: 'USD' } }
const rig = await sharedRig({
  packages: ['background-agents', 'panel'],
  rows: { 'background-agents': { prices, maxBackgroundAgents: 8 } },
})
beforeAll(() => rig.web())
// A usage of all zeros would count as none reported.
const using = (input) => ({ usage: { input, output: 0, cached: 1 } })
const glob = (extra = {}) => call('glob', { pattern: '*' }, extra)

inBrowser('the Agents view', () => {
  it('shows what needs a person first, with totals, a timeline and an export', async () => {
    const chat = await rig.chat()
    const { page, panel, entry, row, button, names } = await openPanel(chat, {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await shows(panel, 'No agents yet Ask in the chat')

    const helper = cast(rig, 'helper', [
      call('bash', { command: 'sleep 200', description: 'Wait', timeoutMs: 300_000 }, using(0)),
    ])
    await start(
      chat,
      cast(rig, 'finisher', [say('## Finished\n**All** is well.', using(250_000))]),
      cast(rig, 'lead', [call(helper.name, helper.args, using(0)), say('Waiting.', using(0))]),
      cast(rig, 'spender', [glob(using(50_000))], { token_budget: 40_000 }),
    )
    await shows(
      row('spender'),
      /Paused .* budget is used up \(50,000 of 40,000\) Background 50K \/ 40K 0.050 USD/,
    )
    await shows(row('finisher'), /Done .* Finished All is well\./)
    await shows(row('lead'), /Waiting .* for its own agents/)
    await shows(row('helper'), /Running .* bash: sleep 200/)
    await shows(panel, '2 Working 1 Halted 1 Done 0 Failed 0.30 USD 300K tokens 4 agents')
    expect(await names()).toEqual(['spender', 'lead', 'helper', 'finisher'])
    expect(await entry.getAttribute('aria-label')).toBe('Muster · 2 working · 1 needs you')

    await button('1 Done').click()
    expect(await names()).toEqual(['finisher'])
    await button('1 Done').click()
    await button('Dismiss').click()
    expect(await entry.getAttribute('aria-label')).toBe('Muster · 2 working')

    await button('Copy as JSON').click()
    await button('Copied').waitFor()
    const copied = JSON.parse(await page.evaluate('navigator.clipboard.readText()'))
    const [download] = await Promise.all([page.waitForEvent('download'), button('Export as JSON').click()])
    const exported = JSON.parse(await readFile(await download.path(), 'utf8'))
    expect(exported.agents).toEqual(copied.agents)
    expect(exported.agents[0]).toMatchObject({ name: 'finisher', status: 'done', cost: { USD: 0.25 } })

    await button('Timeline').click()
    await page.reload()
    await button(/^lead: Waiting/)
      .locator('[data-kind=waiting]')
      .waitFor({ state: 'attached' })
    expect(await entry.getAttribute('aria-label')).toBe('Muster · 2 working')

    await row('lead').click()
    await button('Stop').click()
    await chat.sees('helper', 'stopped')
  })

  it('messages, withdraws, stops and continues while the parent is busy, and asks nothing on a timer', async () => {
    const chat = await rig.chat()
    const gate = latch()
    const worker = cast(rig, 'worker', [gate.before(glob(using(1000))), hang, say('All done.')])
    await start(chat, worker)
    await chat.idle()
    chat.will(hang)
    await chat.prompt('Think for a long time.')
    await chat.hears('Think for a long time.')
    await gate.reached
    const { page, panel, row, button, section } = await openPanel(chat)
    const requests = chat.requests.length

    await row('worker').click()
    const box = panel.getByRole('textbox')
    for (const text of ['Never mind this.', 'Look at 文档 too.']) {
      await box.fill(text)
      await box.press('Enter')
      await shows(section('Messages'), `Pending Withdraw ${text}`)
      await expect.poll(() => box.inputValue()).toBe('')
    }
    await button('Withdraw').first().click()
    await shows(section('Messages'), 'Withdrawn Never mind this.')
    gate.open()
    await shows(section('Messages'), 'Seen Look at 文档 too.')
    expect((await worker.hears('文档')).text).not.toContain('Never mind')

    await box.fill('x'.repeat(16_001))
    await box.press('Enter')
    await shows(panel.getByRole('alert'), 'the limit is 16000')
    expect(await box.inputValue()).toHaveLength(16_001)
    await box.clear()

    await button('Stop').click()
    await shows(panel.getByRole('status'), 'Stopped Stopped by a person')
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Muster')
    await button('Budget…').click()
    for (const [typed, answer] of [
      ['lots', 'Give a number of tokens'],
      ['500', 'It has used 1,000 tokens already'],
      ['2.5 M', '/ 2.5M'],
    ]) {
      await panel.getByLabel('New budget').fill(typed)
      await page.keyboard.press('Enter')
      await shows(panel, answer)
    }
    await shows(section('Result'), 'All done.')
    await shows(panel.getByRole('status'), 'Done')
    expect(chat.requests).toHaveLength(requests)

    await page.waitForTimeout(300)
    const asked = []
    page.on('request', (request) => request.url().includes('/muster/') && asked.push(request.url()))
    await page.waitForTimeout(1500)
    expect(asked).toEqual([])
  })

  it("renders an answer as Markdown, and keeps an agent's text from becoming markup or a request", async () => {
    const chat = await rig.chat()
    const image = `${chat.host.url}/pixel.png`
    const answer = [
      '## Findings\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```rust\nvec![1]\n```',
      `![chart](${image}) ![by reference][r] <img src="${image}"> <b>raw</b>\n\n[r]: ${image}`,
      `[script](javascript:void(0)) [relative](/api/x) [web](${chat.host.url}/docs)`,
      `${'word '.repeat(4000)}\n\nThe end.`,
    ].join('\n\n')
    const moves = [call('write', { file_path: 'notes.md', content: 'x' }), say(answer)]
    await start(chat, cast(rig, '<i>author</i>', moves))
    const { page, panel, row, button, section } = await openPanel(chat)
    const fetched = []
    page.on('request', (request) => request.url() === image && fetched.push(request.url()))

    await row('<i>author</i>').click()
    const result = section('Result')
    await shows(result, 'The end.')
    await shows(result, '[image: chart] [image: by reference] <img src=')
    await shows(result.getByRole('heading', { level: 2 }), 'Findings')
    await shows(result.locator('pre'), 'vec![1]')
    expect(await result.getByRole('cell').allInnerTexts()).toEqual(['1', '2'])
    expect(await result.getByRole('link').allInnerTexts()).toEqual(['web'])
    expect(await panel.locator('img, .markdown b, h2 i').count()).toBe(0)
    expect(fetched).toEqual([])
    await shows(section('Receipt'), 'Tool calls 1 Files written notes.md')

    await button('Open conversation').click()
    await page.getByText('The end.').nth(1).waitFor()
    await button('Back').click()
    await shows(row('<i>author</i>'), 'Done')
  })

  it('keeps a crowded Chinese table readable, and an answer whole when its follow-up fails', async () => {
    const chat = await rig.chat()
    const table = `${'| 模块 '.repeat(12)}|\n${'|---'.repeat(12)}|\n${'| 登录服务 '.repeat(12)}|`
    await start(
      chat,
      cast(rig, 'author', [say(`**结论：**需 3~5 天\n\n${table}`), { status: 400, text: 'No' }]),
    )
    const { panel, row, button, section } = await openPanel(chat)
    await row('author').click()
    await shows(section('Result'), '结论：需 3~5 天')
    const linesOfCell = await panel
      .getByRole('cell')
      .first()
      .evaluate((cell) => {
        const range = cell.ownerDocument.createRange()
        range.selectNodeContents(cell)
        return range.getClientRects().length
      })
    expect(linesOfCell).toBe(1)

    await panel.getByRole('textbox').fill('More.')
    await button('Send').click()
    await shows(panel.getByRole('status'), 'Failed')
    await shows(section('Result'), /^Result From before it was continued 结论/)
    await button('Continue').click()
    await shows(panel.getByRole('status'), 'Done')
  })

  it('works by keyboard at 800 px, in Chinese and in the dark, beside a usable chat', async () => {
    const chat = await rig.chat()
    const question = call('ask_user_question', { questions: [{ id: 'q', question: 'Which region?' }] })
    await start(
      chat,
      cast(rig, 'first', [question]),
      cast(rig, 'second', [glob(using(900))], { token_budget: 800 }),
    )
    const asks = 'Agent "first" asks: Which region?'
    const options = { viewport: { width: 800, height: 700 }, locale: 'zh-CN', colorScheme: 'dark' }
    const { page, panel, entry, row, button } = await openPanel(chat, { ...options, after: asks })
    await shows(row('first'), /等你回答 .* 等待你回答它的问题/)
    await shows(row('second'), /已暂停 .* token 预算已用完（900 \/ 800）/)

    const form = page
      .locator('div, section')
      .filter({ hasText: asks, has: page.getByRole('textbox') })
      .last()
    const [asked, dock] = [await form.boundingBox(), await panel.boundingBox()]
    expect(asked.width).toBeGreaterThan(250)
    expect(asked.x + asked.width).toBeLessThan(dock.x)
    expect(await panel.evaluate((node) => getComputedStyle(node).backgroundColor)).toMatch(/^rgb\(\d\d, /)

    const focused = page.locator(':focus')
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
    await shows(panel.getByRole('heading', { level: 2 }), 'second')
    await page.keyboard.press('Escape')
    await shows(focused, /^second/)
    await page.keyboard.press('Escape')
    expect(await focused.getAttribute('aria-label')).toBe(await entry.getAttribute('aria-label'))
    await page.keyboard.press('Enter')

    await button('去对话中回答').click()
    await page.getByText(asks).waitFor()
  })

  it('marks its styles as its own, so that they do not leave with another plugin', async () => {
    const { page } = await openPanel(await rig.chat())
    const owners = await page.evaluate(() =>
      [...document.querySelectorAll('style')]
        .filter(({ textContent }) => textContent.includes('.muster-panel'))
        .map(({ dataset }) => dataset.plugin),
    )
    expect(owners).toEqual(['@dsh-muster/panel'])
  })

  it('says that it is disconnected, comes back with the host, and steers a closed conversation', async () => {
    const [closed, chat] = [await rig.chat(), await rig.chat()]
    const sleeper = cast(rig, 'sleeper', [say('First.'), say('Second.')])
    await start(closed, sleeper)
    await closed.hears('status="done"')
    await closed.idle()
    const survivor = cast(rig, 'survivor', [hang, say('Back again.')])
    await start(chat, survivor)
    await survivor.request(1)
    const { panel, entry, row, button, section } = await openPanel(chat)
    await shows(row('survivor'), 'Running')

    await chat.host.process.kill()
    await shows(panel.getByRole('alert'), 'Disconnected')
    await shows(row('survivor'), 'Unknown')
    expect(await entry.getAttribute('aria-label')).toBe('Muster · Disconnected')

    await chat.host.restart('SIGKILL', { port: Number(new URL(chat.host.url).port) })
    await shows(row('survivor'), 'Done')
    expect(await panel.getByRole('alert').count()).toBe(0)

    await button('All').click()
    await row('sleeper').click()
    await panel.getByRole('textbox').fill('Once more.')
    await button('Send').click()
    await shows(section('Result'), 'Second.')
  })
})

inBrowser('a conversation at its ceiling', () => {
  it('says so, and carries on at a click', async () => {
    const chat = await rig.chat()
    const { panel, row, button } = await openPanel(chat)
    await start(chat, cast(rig, 'spender', [glob(using(900_000))]))
    await shows(row('spender'), /Done/)
    const gate = latch()
    await start(chat, cast(rig, 'scout', [gate.before(glob()), say('Carried on.')]))
    await chat.idle()
    await chat.will(glob(using(10_000_000))).prompt('Read everything.')
    await shows(panel.getByRole('status'), /Paused .* unattendedBudget of 10,000,000 tokens/)
    gate.open()
    await shows(row('scout'), /Paused .* unattendedBudget/)
    await button('Carry on').click()
    await shows(row('scout'), /Done .* Carried on\./)
    expect(await panel.getByRole('status').count()).toBe(0)
  })
})
