import { call, latch, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { ask, inBrowser, openPanel, shows } from './helpers.ts'

const rig = await sharedRig({
  packages: ['team-rooms', 'panel', 'group-work', 'background-agents'],
  rows: { 'team-rooms': { taskRetention: 2 } },
})

beforeAll(() => rig.web())

async function teamRoom(name, ...members) {
  const chats = await Promise.all(members.map(() => rig.chat()))
  await chats[0].command(`/room create ${name}`)
  for (const [nth, chat] of chats.entries()) await chat.command(`/room join ${name} as ${members[nth]}`)
  return chats
}

it('shows a directed message only to its two ends, and nothing of a room to an outsider', async () => {
  const [[ann, bob, cyd], outsider] = [await teamRoom('private', 'ann', 'bob', 'cyd'), await rig.chat()]
  const seenBy = async ({ id }, room) =>
    (await ask(ann.host, 'watch', { conversation: id, room })).value.delta
  const [room] = Object.keys((await seenBy(ann)).rooms)
  await ask(ann.host, 'post', { visit: { session: ann.id, room }, text: 'For Bob.', to: bob.id })

  expect((await seenBy(bob, room)).posts).toMatchObject({ 1: { from: 'ann', to: 'bob', text: 'For Bob.' } })
  expect(JSON.stringify(await seenBy(cyd, room))).not.toContain('For Bob')
  expect(await seenBy(outsider, room)).toEqual({
    openings: { [outsider.id]: { kinds: ['group', 'team'], joinable: [{ id: room, name: 'private' }] } },
  })
  const { error } = await ask(ann.host, 'post', { visit: { session: outsider.id, room }, text: 'Hello.' })
  expect(error.code).toBe('unknown-room')
})

it("/room names a chair's group", async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const members = [{ name: 'writer', role: 'writes' }]
  rig.model.script('You are writer in the room "docs"', () => say('IDLE'))
  await chair.json('room_open', { name: 'docs', goal: 'Write.', stopWhen: 'It is written.', members })
  expect(await chair.command('/room')).toContain('docs: a group, which /agents-group-work shows')
  for (const line of ['send Hello.', 'tasks', 'read docs', 'join docs', 'delete docs', 'task add docs Job'])
    expect(await chair.command(`/room ${line}`)).toContain('"docs" is a group')
})

inBrowser('rooms', () => {
  it("counts the tasks that were dropped, and does not show a leaver's work as its namesake's", async () => {
    const [, bob] = await teamRoom('heirs', 'ann', 'bob')
    await bob.command('/room send From the first.')
    for (const nth of [1, 2, 3, 4, 5]) await bob.command(`/room task add heirs Job ${nth}`)
    for (const nth of [1, 2, 3, 4]) await bob.command(`/room task done heirs ${nth}`)
    await bob.command('/room leave')
    const heir = await rig.chat()
    await heir.command('/room join heirs as bob')
    await heir.command('/room send From the second.')
    const { panel, row, button } = await openPanel(heir)
    await button(/^Rooms/).click()
    await row('heirs').click()
    await shows(panel.getByRole('log'), /You \S+ From the second\. bob \(left\) .* From the first\./)
    expect(await button(/^Tasks/).innerText()).toContain('4/5')
    await button(/^Tasks/).click()
    await shows(panel.getByRole('listitem', { name: 't4' }), 'bob (left)')
  })

  it('posts to a team room and works its board', async () => {
    const [ann, bob] = await teamRoom('launch', 'ann', 'bob')
    const { panel, row, button } = await openPanel(ann)
    await button(/^Rooms/).click()
    await shows(row('launch'), /Team room Open ann \(here\) \w+ bob \w+/)
    await row('launch').click()

    bob.will(call('room_post', { room_id: 'launch', text: 'On it, **today**.' }))
    await panel.getByRole('textbox').fill('Start with the form.')
    await button('Send').click()
    await shows(panel.getByRole('log'), /bob \S+ On it, today\. You \S+ Start with the form\./)

    await button(/^Tasks/).click()
    const add = async (title, after) => {
      await expect.poll(() => panel.getByLabel('New task').inputValue()).toBe('')
      await panel.getByLabel('New task').fill(title)
      await panel.getByLabel('Depends on').fill(after)
      await button('Add').click()
    }
    const task = (id) => panel.getByRole('listitem', { name: id })
    await add('Build', '')
    await add('Review', 't9')
    await shows(panel.getByRole('alert'), 'The board has no task "t9"')
    await panel.getByLabel('Depends on').fill(' T1，')
    await button('Add').click()
    await shows(task('t2'), 'Review t2 Waits for t1')
    expect(
      await panel
        .getByRole('img', { name: /waits for/ })
        .locator('[data-open=true]')
        .count(),
    ).toBe(1)

    await panel.getByLabel('Owner of t2').selectOption('bob')
    await button('Assign').click()
    // The timeline has the two in order only if the host has taken the first.
    await button('Assign').waitFor({ state: 'detached' })
    await task('t1').getByRole('button', { name: 'Complete' }).click()
    await shows(task('t2'), 'Ready')
    await bob.hears('Your task t2 "Review" is ready')

    await button('Timeline').click()
    await shows(panel, /completed t1 "Build" .* assigned t2 "Review" to bob/)

    await ann.command('/room delete launch')
    await shows(panel, 'This conversation is in no room')
  })

  it("comes back to the same place in the list, and offers no Complete on another's task", async () => {
    const [ann, bob] = await teamRoom('owned', 'ann', 'bob')
    for (const assignee of ['ann', 'bob'])
      await ann.json('room_create_task', { room_id: 'owned', title: 'Job', assignee })
    await bob.hears('is ready')
    for (const name of ['second', 'third', 'fourth']) await bob.command(`/room create ${name}`)
    const { panel, row, button } = await openPanel(bob, { viewport: { width: 1440, height: 400 } })
    await button(/^Rooms/).click()
    await row('fourth').waitFor()
    const list = panel.locator('.scroll')
    await list.evaluate((node) => node.scrollTo({ top: 30 }))
    await row('second').click()
    await button('Back').click()
    await row('second').waitFor()
    expect(await list.evaluate((node) => node.scrollTop)).toBe(30)

    await row('owned').click()
    await button(/^Tasks/).click()
    const complete = (name) => panel.getByRole('listitem', { name }).getByRole('button', { name: 'Complete' })
    await complete('t2').waitFor()
    expect(await complete('t1').count()).toBe(0)
  })

  it('keeps a draft for the one member that it was meant for', async () => {
    const [ann, bob, cyd] = await teamRoom('drafts', 'ann', 'bob', 'cyd')
    const { panel, row, button } = await openPanel(ann)
    await button(/^Rooms/).click()
    await row('drafts').click()
    const [box, to] = [panel.getByRole('textbox'), panel.getByLabel('To', { exact: true })]
    await to.selectOption('bob')
    await box.fill('For Bob alone.')
    await button('Back').click()
    await row('drafts').click()
    await button('Send').click()
    await shows(panel.getByRole('log'), /only to bob \S+ For Bob alone\./)

    await box.fill('For Bob again.')
    await bob.command('/room leave drafts')
    await expect.poll(() => to.locator(':checked').textContent()).toBe('bob (left)')
    await button('Send').click()
    await shows(panel.getByRole('alert'), 'bob has left the room.')
    expect(await box.inputValue()).toBe('For Bob again.')
    expect(await cyd.command('/room read')).not.toContain('For Bob')
  })

  it('pauses and resumes a group, writes to it, and closes it', async () => {
    const chair = await rig.chat({ preset: 'group-work' })
    const gate = latch()
    const moves = [gate.before(call('glob', { pattern: '*' })), say('IDLE'), say('IDLE')]
    const builder = rig.model.script('You are builder in the room "site"', moves)
    const members = [{ name: 'builder', role: 'builds' }]
    await chair.json('room_open', { name: 'site', goal: 'Ship it.', stopWhen: 'It is live.', members })
    await gate.reached
    const { panel, row, button } = await openPanel(chair)
    await shows(row('builder'), /Running .* Member/)
    await button(/^Rooms/).click()
    await row('site').click()

    await button('Pause').click()
    await shows(panel.getByRole('status'), 'Paused')
    gate.open()
    await button('builder Paused').click()
    await shows(panel.getByRole('status'), 'Its room is paused')
    await button('Back').click()

    await button('Budget…').click()
    await panel.getByLabel('New budget').fill('5M')
    await button('Resume').click()
    await shows(panel, /Open .* \/ 5M .* builder Done/)

    await panel.getByRole('textbox').fill('Use blue.')
    await button('Send').click()
    await builder.hears('Use blue.')
    await chair.prompt('Any news?')
    await chair.hears('The person wrote to all members: "Use blue."')

    await chair.json('room_send', { to: 'builder', message: { type: 'shutdown_request', reason: 'Enough.' } })
    await shows(panel.getByRole('log'), /chair only to builder \S+ Asks it to finish Enough\./)
    await button(/^builder/).click()
    await shows(panel, 'chair in site, to you: Asks it to finish Enough.')
    await button('Back').click()

    await button('Close the group…').click()
    await button('Close the group').click()
    await button('Transcript').click()
    await shows(panel.getByRole('document'), /\S+\.md .* Use blue\./)
    expect(await panel.getByRole('textbox').count()).toBe(0)
  })
})
