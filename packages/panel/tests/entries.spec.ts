import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, latch, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { look, open, send } from '../../../presets/group-work/tests/helpers.ts'
import { write } from '../../runtime/tests/fence-kit.ts'
import { cast, composerOf, entryOf, inBrowser, openPanel, press, shows, start } from './helpers.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'team-rooms', 'group-work', 'panel'],
  rows: {
    'background-agents': { approvals: 'ask', maxUnattendedWakes: 3 },
    'group-work': { maxMessagesWithoutProgress: 2, roomTokenBudget: 100_000 },
  },
})
beforeAll(() => rig.web())

/** Opens the list from a conversation that has no part in it. */
async function openList() {
  const opened = await openPanel(await rig.chat())
  await opened.button(/^Needs you/).click()
  return opened
}

inBrowser('ending an entry of the list', () => {
  it("leads to an agent's approval and to a root's own", async () => {
    const [parent, root] = [await rig.chat(), await rig.chat()]
    const escalate = call('bash', {
      command: 'echo allowed $((6 * 7))',
      description: 'Print',
      sandbox_permissions: 'danger-full-access',
      justification: 'Needed',
    })
    const asker = cast(rig, 'asker', [escalate, say('Printed.')])
    await start(parent, asker)
    await root.will(escalate).prompt('Print it.')
    const { page, panel, names } = await openList()
    await shows(entryOf(panel, 'asker'), /^asker Approval Asks to call bash In .* Answer in the chat$/)

    await press(entryOf(panel, 'asker'), 'Answer in the chat')
    await page.getByText('Allow once').click()
    await press(page, 'Submit')
    await asker.hears('allowed 42')
    await expect.poll(names).toEqual(['Approval'])
    await press(panel, 'Answer in the chat')
    await press(page, 'Allow once')
    await root.hears('allowed 42')
    await expect.poll(names).toEqual([])
  })

  it('leads to a conversation that is woken no more, and resumes paused groups', async () => {
    const [ann, bob] = [await rig.chat(), await rig.chat()]
    await ann.command('/room create chores')
    await bob.command('/room join chores as bob')
    const assign = (title) => ann.json('room_create_task', { room_id: 'chores', title, assignee: 'bob' })
    for (const title of ['Sweep', 'Mop', 'Wipe']) {
      await assign(title)
      await bob.hears(title)
      await bob.idle()
    }
    await assign('Dust')
    const talkers = await open(rig, {
      a: [send('chair', 'One.'), send('chair', 'Two.')],
    })
    const spenders = await open(rig, { b: [look({ usage: { input: 150_000, output: 0, cached: 1 } })] })
    const { page, panel, button, names } = await openList()
    const [talk, spend] = [talkers, spenders].map(({ plan }) => entryOf(panel, plan.name))

    await shows(talk, 'Group paused 2 messages were sent with no task completed')
    await press(talk, 'Resume')
    await talk.waitFor({ state: 'detached' })
    await shows(spend, /Group paused Its token budget is used up .* Open the group Dismiss$/)
    await press(spend, 'Open the group')
    await shows(panel.getByRole('status'), 'Paused')
    await button('Resume').click()
    await panel.getByLabel('New budget').press('Enter')
    await spenders.b.request(2)
    await button('Back').click()

    await expect.poll(names).toEqual(['Woken too often'])
    await button('Write in the chat').click()
    await page.getByText(/Sweep/).first().waitFor({ state: 'attached' })
    const box = composerOf(page)
    await box.pressSequentially('Go on.')
    await box.press('Enter')
    await bob.hears('"Dust" is ready')
    await expect.poll(names).toEqual([])
  })

  it("lists a conversation once its agents' endings wake it no more", async () => {
    const chat = await rig.chat()
    const gates = Array.from({ length: 4 }, () => latch())
    await start(chat, ...gates.map((gate, nth) => cast(rig, `a${nth}`, [gate.before(say(`Ending ${nth}.`))])))
    const { names } = await openList()
    for (const [nth, gate] of gates.entries()) {
      await chat.idle()
      gate.open()
      if (nth < 3) await chat.hears(`Ending ${nth}.`)
    }
    await expect.poll(names).toEqual(['Woken too often'])
    await chat.prompt('Go on.')
    await chat.hears('Ending 3.')
    await expect.poll(names).toEqual([])
  })

  it('settles a conflict, merges once on a double click, and follows an undo made elsewhere', async () => {
    const chat = await rig.chat()
    write(chat.workspace, { 'a.txt': 'old\n' })
    await start(
      chat,
      cast(rig, 'editor', [bash('echo theirs > a.txt'), say('Edited.')], { workspace: 'own' }),
    )
    await chat.hears('Edited.')
    await chat.idle()
    write(chat.workspace, { 'a.txt': 'mine\n' })
    await chat.call('workspace_merge', { worker: 'editor' })
    const { page, panel, entry, row, button, section } = await openList()
    await shows(row('editor'), 'In conflict')

    await button('Settle the conflict').click()
    await shows(section('Changes'), 'Settle 1 file in conflict first.')
    await button('Take theirs').click()
    await button('Merge 1 file').click()
    await shows(section('Changes'), 'Merged 1 file.')
    // The second click comes once the first has taken effect, where something else now lies.
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await expect.poll(() => entry.getAttribute('aria-label')).toBe('Muster')
    expect(readFileSync(join(chat.workspace, 'a.txt'), 'utf8')).toBe('theirs\n')

    expect(await chat.json('workspace_merge', { worker: 'editor', undo: true })).toMatchObject({ undone: 1 })
    await shows(section('Changes'), 'Mine, line 1 mine')
    await button('Back').click()
    await shows(entryOf(panel, 'editor'), 'Unmerged')
  })
})
