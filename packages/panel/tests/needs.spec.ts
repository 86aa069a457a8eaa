import { readFile } from 'node:fs/promises'
import { bash, call, DEFAULT_MODEL, hang, latch, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { ask, cast, entryOf, inBrowser, openPanel, press, shows, start } from './helpers.ts'

const prices = { [DEFAULT_MODEL]: { input: 1, cached: 0, output: 2, currency: 'USD' } }
const rig = await sharedRig({
  packages: ['background-agents', 'team-rooms', 'group-work', 'panel'],
  rows: {
    'background-agents': { prices, unattendedBudget: '5 USD', maxBackgroundAgents: 8, maxCheckAttempts: 1 },
    'team-rooms': { maxMessagesWithoutProgress: 1 },
  },
})
beforeAll(() => rig.web())

const LONG = `packages/${'unbroken'.repeat(6)}.ts`
const glob = (input = 100) => call('glob', { pattern: '*' }, { usage: { input, output: 0, cached: 1 } })
const spender = (name, ...then) => cast(rig, name, [glob(900), ...then], { token_budget: 800 })
const delegate = ({ name, args }) => call(name, args)
const BAD_REQUEST = { status: 400, text: 'No such thing' }

const snapshot = async ({ host, id }) => (await ask(host, 'watch', { conversation: id })).value.delta
const needsOf = async (chat) =>
  Object.values((await snapshot(chat)).needs ?? {}).filter(({ root }) => root === chat.id)
const kindsOf = async (chat) =>
  (await needsOf(chat)).map(({ kind }) => kind).sort((a, b) => a.localeCompare(b))

/** What sticks out at the side of the panel, where nothing clips it. */
const overflowing = (panel) =>
  panel.evaluate((node) =>
    [node, ...node.querySelectorAll('.scroll, .frame-heading')]
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => each.className),
  )

inBrowser('coming back', () => {
  it('lists what needs the person from every conversation after a restart, and ends each at a click', async () => {
    const [night, costly, ann, bob, here] = await Promise.all([1, 2, 3, 4, 5].map(() => rig.chat()))
    await start(
      night,
      spender('spender', say('Went on.')),
      cast(rig, 'breaker', [bash('touch broken')], { workspace: 'own', check: 'test ! -e broken' }),
      cast(rig, LONG, [bash('echo new > b.txt')], { workspace: 'own', check: 'true' }),
    )
    const gate = latch()
    await start(
      costly,
      ...['one', 'two'].map((name) => cast(rig, name, [gate.before(glob()), say('Carried on.')])),
    )
    await costly.idle()
    await costly.will(glob(6_000_000)).prompt('Read everything.')
    await expect.poll(() => kindsOf(costly)).toEqual(['ceiling'])
    gate.open()
    await costly.sees('one', 'paused')
    await costly.sees('two', 'paused')
    await ann.command('/room create launch')
    await bob.command('/room join launch')
    await ann.callAll(
      ['One.', 'Two.'].map((text) => ({ name: 'room_post', args: { room_id: 'launch', text } })),
    )
    await expect.poll(() => kindsOf(night)).toEqual(['brake', 'check', 'unmerged'])
    for (const chat of [night, ann, bob]) await chat.idle()

    await here.prompt('Hello.')
    await here.hears('Hello.')
    await here.idle()
    await here.host.restart()
    const { page, panel, entry, row, button, names } = await openPanel(here)
    await page.getByRole('button', { name: 'Show what needs you (5)' }).click()
    await expect.poll(names).toEqual(['Ceiling reached', 'launch', 'spender', 'breaker', LONG])
    await shows(entryOf(panel, 'Ceiling reached'), /unattendedBudget of .* In \S.* 2 agents Carry on/)

    await press(entryOf(panel, 'spender'), 'Continue with more budget')
    await press(entryOf(panel, 'Ceiling reached'), 'Carry on')
    await press(entryOf(panel, 'breaker'), 'Dismiss')
    await expect.poll(names).toEqual(['launch', LONG])
    await costly.sees('two', 'done')

    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => overflowing(panel)).toEqual([])
    await press(entryOf(panel, LONG), 'Review changes')
    await panel.getByRole('button', { name: /^In / }).waitFor()
    await page.setViewportSize({ width: 1440, height: 900 })
    await button(/^Merge 1 file/).click()
    await expect.poll(() => entry.getAttribute('aria-label')).toBe('Muster · 1 needs you')
    await button('Back').click()
    await button('Agents').click()
    await button('All').click()
    await shows(row(LONG), 'Check passed Merged')
    await shows(row('breaker'), 'Check failed Unmerged')

    await button(/^Needs you/).click()
    // Here the panel covers the chat, and still has to stay for a room.
    await page.setViewportSize({ width: 390, height: 800 })
    await press(panel, 'Write to the room')
    await panel.getByRole('textbox').fill('Go on.')
    await button('Send').click()
    await expect.poll(() => kindsOf(ann)).toEqual([])
    await night.archive()
    await expect.poll(() => kindsOf(night)).toEqual([])
  })

  it('words a question and a refused account in Chinese, and shows money against the ceiling', async () => {
    const chat = await rig.chat()
    const question = call('ask_user_question', { questions: [{ id: 'q', question: '用哪个区域？' }] })
    const gate = latch()
    const poor = (name) =>
      cast(rig, name, [gate.before({ status: 402, text: 'Insufficient Balance' }), say('好了。')])
    const [first, second] = [poor('甲'), poor('乙')]
    await start(chat, cast(rig, '提问者', [glob(250_000), question]), first, second)
    await Promise.all([first.request(1), second.request(1), chat.sees('提问者', 'waiting')])
    await chat.idle()
    gate.open()
    const { page, panel, button, names } = await openPanel(chat, { locale: 'zh-CN' })
    await shows(panel.locator('.ceiling'), /0\.25 USD \/ 5\.00 USD/)
    await page.getByRole('button', { name: '查看待处理事项（2）' }).click()
    await shows(entryOf(panel, '提问者'), /等待回答 用哪个区域？ 会话：.* 去对话中回答$/)
    await shows(entryOf(panel, '因模型服务商暂停'), '2 个智能体')
    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => overflowing(panel)).toEqual([])
    await button('全部继续').click()
    await chat.sees('乙', 'done')
    await expect.poll(names).toEqual(['提问者'])
    await button('智能体').click()
    await button('全部停止 (1)').click()
    await button('待处理').click()
    await shows(panel, '没有待处理事项')
  })

  it('notifies from one hidden tab, once, and only of what is new', async () => {
    const chat = await rig.chat()
    const [first, second] = [latch(), latch()]
    await start(
      chat,
      spender('old'),
      cast(rig, 'unlucky', [first.before(BAD_REQUEST)]),
      cast(rig, 'last', [second.before(say('Done.'))]),
    )
    await chat.sees('old', 'paused')
    const told = []
    async function prepare(page) {
      await page.context().exposeFunction('tell', (text) => told.push(text))
      await page.context().addInitScript(`window.Notification = class extends EventTarget {
        static get permission() { return localStorage.permission ?? 'default' }
        static async requestPermission() { return (localStorage.permission = 'granted') }
        constructor(title, { body }) { super(); tell(body) }
      }`)
    }
    const hide = (tab) =>
      tab.evaluate(`Object.defineProperty(document, 'hidden', { value: true })
        document.dispatchEvent(new Event('visibilitychange'))`)
    const { page, button } = await openPanel(chat, { prepare })
    await button(/^Needs you/).click()
    expect(await page.evaluate('Notification.permission')).toBe('default')
    await button('Notify me').click()
    // The second tab opens only once this one holds the lock, or the test is not reliable.
    await expect
      .poll(() => page.evaluate('navigator.locks.query().then(({ held }) => held.map(({ name }) => name))'))
      .toContain('dsh-muster.notifications')
    const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void open(location.href)')])
    await other.getByRole('button', { name: /^Show what needs you/ }).waitFor()
    await hide(page)

    first.open()
    await expect.poll(() => told).toEqual([expect.stringMatching(/^Failed · unlucky · [^\n]+$/)])
    await hide(other)
    const tookOver = other.waitForResponse((response) => response.url().endsWith('/muster/watch'))
    await page.reload()
    await tookOver
    second.open()
    await expect.poll(() => told.slice(1)).toEqual([expect.stringMatching(/^All work has ended · [^\n]+$/)])
    await chat.archive()
  })
})

inBrowser('steering', () => {
  it('keeps a Budget form to what it was opened for, and acts once on a double click', async () => {
    const chat = await rig.chat()
    const gate = latch()
    const worker = cast(rig, 'worker', [hang, gate.before(say('Finished.')), say('Restarted.')])
    const [id] = await start(chat, worker)
    await worker.request(1)
    const { page, panel, row, button } = await openPanel(chat)
    const calls = []
    page.on('request', (request) =>
      calls.push(...(/muster\/(stop|resume)$/.exec(request.url())?.slice(1) ?? [])),
    )
    await row('worker').click()
    await button('Stop').dblclick({ delay: 150 })
    await shows(panel.getByRole('status'), 'Stopped')
    const { since } = (await snapshot(chat)).agents[id]
    await button('Continue').dblclick({ delay: 150 })
    await gate.reached
    expect(calls).toEqual(['stop', 'resume'])

    // The form is for the state that the page shows when it is opened.
    await shows(panel.getByRole('status'), 'Running')
    await button('Budget…').click()
    await panel.getByLabel('New budget').fill('3M')
    await button('Back').click()
    await row('worker').click()
    expect(await panel.getByLabel('New budget').inputValue()).toBe('3M')
    gate.open()
    await shows(panel.getByRole('status'), 'Done')
    await button('Set budget').click()
    await shows(panel.getByRole('alert'), 'has moved on meanwhile. It is done now.')
    expect((await ask(chat.host, 'resume', { agent: id, since })).error.code).toBe('moved-on')
    await chat.sees('worker', 'done')
  })

  it('stops what runs below a failed parent, continues it, and does both for all', async () => {
    const chat = await rig.chat()
    const child = cast(rig, 'child', [hang, hang, hang])
    await start(chat, cast(rig, 'parent', [delegate(child), BAD_REQUEST]))
    await child.request(1)
    const { page, panel, row, button } = await openPanel(chat)
    await shows(row('parent'), 'Failed')
    await row('parent').click()
    await button('Stop its 1 agent').click()
    await shows(panel, '1 agent below it stays stopped')
    await button('Continue its 1 agent').click()
    await child.request(2)
    await button('Back').click()
    await button('Stop all (1)').click()
    await shows(row('child'), /Stopped .* A person stopped all agents/)
    await button('Continue all (1)').click()
    await child.request(3)
    await shows(row('parent'), 'Failed')

    // The open agent belongs to this tree, so only another conversation takes it off the screen.
    await row('child').click()
    await button('Open conversation').click()
    await shows(panel.getByRole('heading', { level: 2 }), 'child')
    await page
      .getByRole('button', { name: /^New session/i })
      .first()
      .click()
    await button('This conversation').waitFor()
    expect(await button('Back').count()).toBe(0)
    await chat.command('/agents stop all')
  })

  it('says that the agents below a continued parent stay stopped', async () => {
    const chat = await rig.chat()
    const child = cast(rig, 'child', [hang])
    await start(chat, cast(rig, 'parent', [delegate(child), hang, hang]))
    await child.request(1)
    const { panel, row, button } = await openPanel(chat)
    await row('parent').click()
    await button('Stop').click()
    await button('Continue').click()
    await shows(
      panel,
      /Running .* 1 agent below it stays stopped until you continue it\. Continue its 1 agent/,
    )
    expect(child.requests).toHaveLength(1)
    await chat.command('/agents stop all')
  })

  it('shows an idle member as such, and comes back to the same place in a long list', async () => {
    const chair = await rig.chat({ preset: 'group-work' })
    const members = Array.from({ length: 12 }, (_, nth) => ({ name: `m${nth}`, role: 'works' }))
    rig.model.script('in the room "idlers"', () => say('IDLE'))
    await chair.callAll([
      { name: 'room_open', args: { name: 'idlers', goal: 'Wait.', stopWhen: 'Never.', members } },
      { name: 'room_task_create', args: { subject: 'Job', owner: 'm0' } },
    ])
    const { page, panel, row, button } = await openPanel(chair, { viewport: { width: 1440, height: 520 } })
    await shows(row('m0'), /Idle .* 1 task left/)
    await shows(panel, '0 Working 0 Halted 0 Done')

    const list = panel.locator('.scroll')
    await expect
      .poll(async () => {
        await list.evaluate((node) => node.scrollTo({ top: node.scrollHeight }))
        return panel.locator('[data-row]').count()
      })
      .toBe(12)
    const last = panel.locator('[data-row]').last()
    await last.scrollIntoViewIfNeeded()
    const [id, box] = [await last.getAttribute('data-row'), await last.boundingBox()]
    await shows(last, /Idle .* nothing to do yet/)
    await last.click()
    await button('Back').click()
    await expect.poll(() => page.locator(':focus').getAttribute('data-row')).toBe(id)
    expect(await last.boundingBox()).toEqual(box)
  })

  it('has one entry for an outage, exports what the screen shows, and says when it is switched off', async () => {
    const chat = await rig.chat()
    const gate = latch()
    const waiter = (name) =>
      cast(rig, name, () => gate.before({ status: 503, text: 'Service unavailable' })())
    await start(chat, waiter('first'), waiter('second'), cast(rig, 'finisher', [say('Done.')]))
    await chat.hears('status="done"')
    await chat.idle()
    const { page, panel, entry, row, button } = await openPanel(chat)
    gate.open()
    await expect.poll(() => needsOf(chat)).toMatchObject([{ kind: 'outage', count: 2 }])
    await button(/^Needs you/).click()
    await shows(entryOf(panel, 'Provider outage'), /Service unavailable.* 2 agents Stop all Dismiss$/)
    await button('Agents').click()
    async function exported() {
      const [download] = await Promise.all([page.waitForEvent('download'), button('Export as JSON').click()])
      const { agents } = JSON.parse(await readFile(await download.path(), 'utf8'))
      return agents.map(({ name, status }) => `${name} ${status}`)
    }
    await button('1 Done').click()
    expect(await exported()).toEqual(['finisher done'])
    await button('1 Done').click()

    rig.home.configure('web', { 'muster-panel': false })
    await shows(panel.getByRole('alert'), 'Switched off')
    expect(await entry.getAttribute('aria-label')).toBe('Muster · Switched off')
    await shows(row('first'), 'Unknown')
    expect(await exported()).toEqual(['first unknown', 'second unknown', 'finisher done'])
  })
})
