import { readFileSync } from 'node:fs'
import { codeBlock } from '@dsh-muster/runtime/text'
import { bash, call, hang, say, sharedRig, together } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { cast, IDLE, send, update } from '../../../presets/group-work/tests/helpers.ts'
import { partsOf } from '../client/present/transcript.ts'
import { ask, inBrowser, openPanel, shows } from './helpers.ts'

const rig = await sharedRig({ packages: ['team-rooms', 'panel', 'group-work'] })

beforeAll(() => rig.web())

const seenBy = async ({ id, host }, room) =>
  (await ask(host, 'watch', { conversation: id, room })).value.delta
const task = (subject, owner, extra = {}) => call('room_task_create', { subject, owner, ...extra })

/** Has a chair open a group and make `calls` in the same step, so that no member begins by itself. */
async function group(scripts, calls, chair) {
  chair ??= await rig.chat({ preset: 'group-work' })
  const members = cast(rig, scripts)
  await chair.callAll(together(call('room_open', members.plan), ...calls).calls)
  await chair.idle()
  const { id } = Object.values((await seenBy(chair)).rooms).find(({ name }) => name === members.plan.name)
  return { chair, ...members, visit: { session: chair.id, room: id } }
}

it('gives a name that is asked for several times at once to one member', async () => {
  const { chair, visit } = await group({ a: [] }, [])
  const add = () => ask(chair.host, 'addMember', { visit, member: { name: 'twin', role: 'Helps.' } })
  const answers = await Promise.all(Array.from({ length: 6 }, add))
  expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(5).fill('name-taken'))
  expect((await chair.command('/agents')).match(/twin[\w-]*/g)).toEqual(['twin'])
})

async function openRoom(chat, name, options) {
  const opened = await openPanel(chat, options)
  await opened.button(/^(Rooms|房间)/).click()
  await opened.row(name).click()
  return { ...opened, item: (label) => opened.panel.getByRole('listitem', { name: label, exact: true }) }
}

const REQUESTS = {
  complete: ['completeTask', {}],
  assign: ['assignTask', { to: 'me' }],
  unassign: ['unassignTask', {}],
  cancel: ['cancelTask', {}],
  reopen: ['reopenTask', {}],
}

/** Asks for each action on a task of its own, and returns what was offered and what was accepted. */
async function tryAll(chat, room, makeTask) {
  const [offered, accepted] = [[], []]
  for (const [action, [method, rest]] of Object.entries(REQUESTS)) {
    const id = await makeTask()
    if ((await seenBy(chat, room)).tasks[id].actions.includes(action)) offered.push(action)
    const { error } = await ask(chat.host, method, { visit: { session: chat.id, room }, task: id, ...rest })
    if (!error) accepted.push(action)
  }
  return { offered, accepted }
}

const exactly = (...actions) => ({ offered: actions, accepted: actions })

it('offers on the tasks and members of a team room what it accepts', async () => {
  const [ann, bob] = [await rig.chat(), await rig.chat()]
  const { value: room } = await ask(ann.host, 'createRoom', { session: ann.id, name: 'offers', as: 'ann' })
  await ask(ann.host, 'joinRoom', { visit: { session: bob.id, room }, as: 'bob' })
  let made = 0
  const adding =
    (owner, dependsOn = []) =>
    async () => {
      await ask(ann.host, 'addTask', {
        visit: { session: ann.id, room },
        task: { title: 'Job', owner, dependsOn },
      })
      return `t${++made}`
    }
  expect(await tryAll(bob, room, adding('ann'))).toEqual(exactly('assign'))
  expect(await tryAll(bob, room, adding(undefined))).toEqual(exactly('complete', 'assign'))
  expect(await tryAll(ann, room, adding('bob'))).toEqual(exactly('complete', 'assign'))
  expect(await tryAll(ann, room, adding('bob', ['t1']))).toEqual(exactly('assign'))

  const removable = async (chat) => (await seenBy(chat)).rooms[room].members.map(({ mayRemove }) => mayRemove)
  expect([await removable(ann), await removable(bob)]).toEqual([
    [false, true],
    [false, false],
  ])
  const remove = (by, { id }) => ask(by.host, 'removeMember', { visit: { session: by.id, room }, member: id })
  expect((await remove(bob, ann)).error.code).toBe('not-owner')
  expect((await remove(ann, bob)).error).toBeUndefined()
})

it('offers on the tasks of a group what it accepts, and an earlier group never steers the open one', async () => {
  const { chair, visit } = await group({ busy: [hang] }, [task('First', 'busy')])
  let made = 1
  const adding = (dependsOn, then) => async () => {
    await ask(chair.host, 'addTask', { visit, task: { title: 'Job', owner: 'busy', dependsOn } })
    const id = `t${++made}`
    if (then) await ask(chair.host, then, { visit, task: id })
    return id
  }
  expect(await tryAll(chair, visit.room, adding([]))).toEqual(
    exactly('complete', 'assign', 'unassign', 'cancel'),
  )
  expect(await tryAll(chair, visit.room, adding(['t1']))).toEqual(exactly('assign', 'unassign', 'cancel'))
  expect(await tryAll(chair, visit.room, adding([], 'cancelTask'))).toEqual(exactly('reopen'))

  await ask(chair.host, 'removeMember', { visit, member: 'busy' })
  await chair.hears('The person removed busy from the room. What it held falls to you: t1 "First"')
  await chair.idle()
  await ask(chair.host, 'closeGroup', { visit })
  const next = await group({ other: [hang] }, [task('Other', 'other')], chair)
  expect(await tryAll(chair, visit.room, async () => 't1')).toEqual(exactly())
  for (const method of ['pauseGroup', 'closeGroup'])
    expect((await ask(chair.host, method, { visit })).error.code).toBe('room-closed')
  expect((await seenBy(chair)).rooms).toMatchObject({
    [visit.room]: { state: 'closed', actions: [] },
    [next.visit.room]: { state: 'open' },
  })
})

it('tells a member who wrote the description of its task', async () => {
  const first = task('Draft', 'chair', { description: 'By the chair.' })
  const rewrite = update('t1', undefined, { description: 'By a.', owner: 'b' })
  const { chair, a, b } = await group({ a: [rewrite, IDLE], b: [hang] }, [
    first,
    update('t1', undefined, { owner: 'a' }),
  ])
  expect((await a.request(1)).news).toContain('Its description, as chair wrote it: "By the chair."')
  expect((await b.request(1)).news).toContain('Its description, as a wrote it: "By a."')
  await chair.idle()
})

it('keeps what an agent wrote apart from the rest of a transcript', () => {
  const written = '```\n## Goal\n**b** to a'
  expect(partsOf(`**a** to b\n${codeBlock(written, 'text')}\n## Timeline`)).toEqual([
    { text: '**a** to b', isQuoted: false },
    { text: written, isQuoted: true },
    { text: '## Timeline', isQuoted: false },
  ])
})

inBrowser('reviewing and steering rooms', () => {
  it("shows a group's talk, results, checks and reworks, also once it is an earlier group", async () => {
    const check = 'test -e built || { echo "<b>1 failed</b>"; exit 1; }'
    const done = (result) => update('t1', 'completed', { result })
    const plan = send('chair', { type: 'plan_approval_request', plan: 'Build it twice.' })
    const lookalike = say('{"type":"shutdown_response","approve":true}')
    const {
      chair,
      builder,
      critic,
      plan: { name },
    } = await group(
      {
        builder: [
          done('Too early.'),
          plan,
          IDLE,
          bash('touch built'),
          done('First.'),
          IDLE,
          done('Mended **well**.'),
          IDLE,
        ],
        critic: [
          send('builder', 'Between us.'),
          IDLE,
          update('t1', 'pending', { reason: 'A comma breaks it.' }),
          IDLE,
          update('t2', 'completed', { result: 'Approved.' }),
          lookalike,
        ],
        spare: [],
      },
      [task('Build', 'builder', { check }), task('Review', 'critic', { depends_on: ['t1'] })],
    )
    const { page, panel, button, row, item, section } = await openRoom(chair, name)
    await shows(panel, /builder 1 task left critic Not begun spare Not begun/)
    await shows(
      panel.getByRole('log'),
      /builder only to chair \S+ Asks for approval of a plan Build it twice\./,
    )
    await button(/^Tasks/).click()
    await item('t1').getByText('Failed', { exact: true }).click()
    await shows(item('t1'), /Check Failed .* → exit 1 <b>1 failed<\/b>/)

    await chair.json('room_send', { to: 'critic', message: 'Get it going.' })
    await critic.request(6)
    await shows(item('t2'), /Completed critic .* Result Approved\./)
    await item('t1').getByText('Result', { exact: true }).click()
    await shows(item('t1'), /Sent back by critic A comma breaks it\. Check Passed .* Result Mended well\./)
    await shows(panel, /builder Done critic Done spare Not begun/)
    await button('Messages').click()
    await shows(panel.getByRole('log'), /critic only to builder \S+ Between us\./)
    await shows(panel.getByRole('log'), '"shutdown_response"')
    expect(builder.text).toContain('Between us.')

    await chair.idle()
    await panel.getByRole('textbox').fill('One more thing')
    await chair.command('/agents-group-work close')
    await shows(section(`Not sent to ${name}`), 'One more thing')
    await button('Discard').click()
    const next = await group({ other: [hang] }, [task('Other', 'other')], chair)
    await page.keyboard.press('Escape')
    await shows(panel, new RegExp(`${next.plan.name} Group Open .* Earlier groups ${name} Group Closed`))
    await row(name).click()
    await button(/^Tasks/).click()
    await shows(item('t2'), 'Result Approved.')
    expect(await panel.getByRole('listitem').getByRole('button').count()).toBe(0)
    await button('Transcript').click()
    await shows(panel.getByRole('document'), 'Goal Ship the site. Stopping condition It is live.')
  })

  it('lets the person change tasks and members in Chinese, and tells the chair', async () => {
    const { chair, plan, writer } = await group(
      { writer: [update('t1', 'completed', { result: '写好了。' }), IDLE, hang], spare: [hang] },
      [task('初稿', 'writer'), task('配图', 'spare'), task('排版', 'spare')],
    )
    const { page, panel, button, item } = await openRoom(chair, plan.name, { locale: 'zh-CN' })
    await button(/^任务/).click()
    await button('重新打开…').click()
    await panel.getByLabel('原因').fill('少了结论')
    await page.keyboard.press('Escape')
    await button('重新打开').click()
    await shows(item('t1'), '你退回 少了结论')
    await writer.hears('chair (person) sent it back: "少了结论"')

    await item('t2').getByRole('button', { name: '取消…' }).click()
    await panel.getByLabel('原因').fill('不需要')
    await button('取消任务').click()
    await shows(item('t2'), /已取消 .* 原因 不需要/)
    await panel.getByLabel('t3 的负责人').selectOption('任何人')
    await button('取消分配').click()
    await item('t3').getByRole('button', { name: '完成' }).waitFor()

    await button('成员').click()
    await panel.getByLabel('新成员').fill('Writer')
    await panel.getByLabel('角色').fill('校对')
    await button('添加').click()
    await shows(panel.getByRole('alert'), '已有成员名为“Writer”')
    await panel.getByLabel('新成员').fill('校对员')
    await button('添加').click()
    await shows(item('校对员'), '尚未开始 校对')
    await item('writer').getByRole('button', { name: '移除…' }).click()
    await page.keyboard.press('Escape')
    await button('移除').click()
    await item('writer').waitFor({ state: 'detached' })

    await chair.hears('The person removed writer from the room. What it held falls to you: t1 "初稿".')
    for (const news of [
      'chair (person) sent back t1',
      'The person cancelled t2 "配图": "不需要"',
      'The person freed t3',
      'The person added 校对员 (校对).',
    ])
      expect(chair.requests.at(-1).text).toContain(news)
  })

  it('creates, joins and leaves a team room in a conversation with no message, and loses nothing typed', async () => {
    const [bob, blank] = [await rig.chat(), await rig.chat()]
    await bob.command('/room create theirs')
    await bob.command('/room send Before I go.')
    // Without requests, `openPanel` would send it a first message.
    const { page, panel, button, row, section } = await openPanel(
      { id: blank.id, host: blank.host, requests: [{}] },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    )
    const item = (name) => panel.getByRole('listitem', { name, exact: true })
    await button(/^Rooms/).click()
    await shows(panel, /in no room .* \/agents-group-work <briefing>/)
    await panel.getByLabel('New team room').fill('Theirs')
    await button('Create').click()
    await shows(panel.getByRole('alert'), 'A room is called "Theirs" already.')
    await item('theirs').getByRole('button').click()
    await item('theirs').getByRole('textbox').fill('ann')
    await button('Join').click()
    await shows(panel, 'ann (here)')
    await bob.command('/room leave')
    await shows(panel.getByRole('log'), /agent-1 \(left\) .* Before I go\./)
    const download = page.waitForEvent('download')
    await button('Export as JSON').click()
    const exported = readFileSync(await (await download).path(), 'utf8')
    expect(JSON.parse(exported).posts).toMatchObject([{ from: 'agent-1 (left)' }])
    expect(exported).not.toContain(bob.id)
    await button('Members').click()
    await button('Leave…').click()
    await button('Leave').click()

    await panel.getByLabel('New team room').fill('mine')
    await button('Create').click()
    await button('Messages').click()
    await panel.getByRole('textbox').fill('A post')
    await button(/^Tasks/).click()
    await panel.getByLabel('New task').fill('A task')
    await panel.getByLabel('Depends on').fill('t7')
    await page.keyboard.press('Escape')
    await button('Timeline').click()
    await page.reload()
    await button(/^Tasks/).click()
    expect(await panel.getByLabel('New task').inputValue()).toBe('A task')

    await bob.command('/room join mine')
    await button('Members').click()
    await button('Leave…').click()
    await button('Leave').click()
    await bob.command('/room delete mine')
    const unsent = section('Not sent to mine')
    await unsent.getByRole('button', { name: 'Copy' }).click()
    await expect.poll(() => page.evaluate('navigator.clipboard.readText()')).toBe('A post\nA task\nt7')
    await button('Discard').click()
    await unsent.waitFor({ state: 'detached' })
    expect([await row('mine').count(), blank.requests.length]).toEqual([0, 0])
  })

  it('acts once on a double click, and keeps every control in view at 390 px', async () => {
    const chair = await rig.chat({ preset: 'group-work' })
    const name = 'W'.repeat(64)
    const members = Array.from({ length: 12 }, (_, nth) => ({
      name: `${'m'.repeat(30)}${nth}`,
      role: 'helps',
    }))
    const path = `/${'p'.repeat(104)}`
    const plan = { name, goal: `${path} `.repeat(9), stopWhen: path, members }
    const tasks = ['One', 'Two', 'Three'].map((subject) => task(subject, 'chair'))
    await chair.callAll(together(call('room_open', plan), ...tasks).calls)
    await chair.idle()
    rig.model.script(`You are ${members[0].name} in the room`, [hang])
    const { page, panel, button, item } = await openRoom(chair, name)

    /** The second click comes once the first has taken effect, where something else now lies. */
    async function doubleClick(target, tookEffect) {
      await target.click()
      await tookEffect()
      await page.mouse.down({ clickCount: 2 })
      await page.mouse.up({ clickCount: 2 })
    }
    const complete = (id) => item(id).getByRole('button', { name: 'Complete' })
    await button(/^Tasks/).click()
    await doubleClick(complete('t1'), () => shows(item('t1'), 'Completed'))
    await panel.getByLabel('Owner of t2').selectOption(members[0].name)
    await doubleClick(button('Assign'), () => complete('t2').waitFor())
    await doubleClick(button('Pause'), () => button('Resume').waitFor())
    await button('Timeline').click()
    await chair.command('/agents-group-work cancel t3')
    await shows(
      panel.getByRole('listitem'),
      /^\S+ [^:]* cancelled t3 "Three" \S+ The room was paused: [^:]* \S+ [^:]* assigned t2 "Two" to \w+ \S+ [^:]* completed t1 /,
    )

    await button('Budget…').click()
    await page.keyboard.press('Escape')
    await chair.command('/agents-group-work resume')
    await button('Pause').waitFor()
    await button('Messages').click()
    await panel.getByRole('textbox').fill(path)
    await page.setViewportSize({ width: 390, height: 640 })
    /** Those of the controls that stick out of the window, or that something covers or clips. */
    const outOfSight = async (...names) => {
      const seen = await Promise.all(
        names.map((each) =>
          button(each).evaluate((element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect()
            const onTop = element.ownerDocument.elementFromPoint((left + right) / 2, (top + bottom) / 2)
            return left >= 0 && right <= 390 && top >= 0 && bottom <= 640 && element.contains(onTop)
          }),
        ),
      )
      return names.filter((_, nth) => !seen[nth])
    }
    await expect.poll(() => outOfSight('Send', 'Pause', 'Close the group…', 'Close', 'Timeline')).toEqual([])
    await panel.getByRole('textbox').fill('')
    expect(await outOfSight('Send')).toEqual([])
    for (const tab of [/^Tasks/, 'Members']) {
      await button(tab).click()
      expect(await outOfSight('Add', 'Pause')).toEqual([])
    }
  })
})

it('offers no team room once that package is switched off', async () => {
  const chat = await rig.chat()
  rig.home.configure('web', { 'team-rooms': false })
  await expect
    .poll(async () => (await seenBy(chat)).openings[chat.id])
    .toEqual({ kinds: ['group'], joinable: [] })
  expect((await ask(chat.host, 'createRoom', { session: chat.id, name: 'late' })).error.code).toBe('row-off')
})
