// Opens a run's conversation and sets it going. Each step can be repeated after a crash.
import { fromMuster, messageOf, PERSON, warn } from '@dsh-muster/runtime'
import { isBrake } from '@dsh-muster/runtime/scripted'
import { preview, quoted } from '@dsh-muster/runtime/text'
import { looseEndsOf } from '../outcome/loose-ends.ts'
import type { LiveRun } from './live-run.ts'
import { CARRY_ON, CUT_OFF, introduction } from './wording.ts'

export const GROUP_COMMAND = '/agents-group-work'

async function giveTask({ muster, conversation, record, rooms }: LiveRun): Promise<void> {
  const { ledger, mail, roles, host } = muster
  const { root, task, team, check } = record
  const summary = 'This is a scripted run.'
  await ledger.write(() =>
    mail.post(fromMuster(root, introduction(check), { alert: true, key: 'run', summary })),
  )
  const [room] = rooms
  const session = host.sessions.info(root)
  if (team !== undefined && session && !room) {
    // The command would take a name that it does not know for a part of the briefing.
    await roles.team(session, team)
    return conversation.command(`${GROUP_COMMAND} ${team}: ${task}`)
  }
  // A crash can come between the opening of a team's room and the briefing of its chair.
  const body = room ? `Chair the room ${quoted(room.name)}. It is open already, for this: ${task}` : task
  await ledger.write(() =>
    mail.post({
      recipient: root,
      sender: PERSON,
      kind: 'task',
      wake: true,
      summary: preview(task, 200),
      body,
    }),
  )
}

/** Recovery takes up those that were at work. These were marked meanwhile, by a signal to the host or by a web host. */
async function continueInterrupted({
  muster: { agents, ledger, mail },
  root,
  facts,
}: LiveRun): Promise<void> {
  const unfinished = new Set(looseEndsOf(facts).map(({ name }) => name))
  const tree = agents.view(root)
  const cutOff = tree
    .reachable(root)
    .filter(
      ({ id, status, managed, spent }) =>
        status === 'interrupted' &&
        (managed || spent > 0) &&
        unfinished.has(tree.lineage(id).at(-1)?.name ?? ''),
    )
  if (cutOff.length === 0) return
  await ledger.write(() => {
    for (const { id, name, parent } of cutOff) {
      mail.post(fromMuster(id, CARRY_ON, { wake: true, key: 'run-resumed' }))
      mail.post(
        fromMuster(parent, `${quoted(name)} was interrupted, and is at work again.`, {
          key: `resumed:${id}`,
        }),
      )
    }
  })
  for (const { id } of cutOff) agents.continue(id)
}

/** To resume a run that a limit has ended is a person's word, so the limits count afresh. */
async function renew(run: LiveRun): Promise<void> {
  const { agents } = run.muster
  const unfinished = new Set(looseEndsOf(run.facts).map(({ name }) => name))
  const held = agents
    .view(run.root)
    .reachable(run.root)
    .filter(({ status, reason, name }) => status === 'paused' && isBrake(reason) && unfinished.has(name))
  agents.personSpoke(run.root)
  if (run.rooms.some(({ state }) => state === 'paused'))
    await run.conversation.command(`${GROUP_COMMAND} resume`)
  for (const agent of held) {
    // The word itself has continued those at the ceiling.
    if (agent.status !== 'paused' || agent.reason?.code === 'ceiling') continue
    await agents.steering
      .resume(agent)
      .catch((error: unknown) => warn(`${quoted(agent.name)} was not continued: ${messageOf(error)}`))
  }
  run.save({ isRenewed: false })
}

function continueGoal({ conversation, facts }: LiveRun, isRenewed: boolean): void {
  const goal = conversation.openGoal
  if (
    !goal ||
    !looseEndsOf(facts).some(({ kind }) => kind === 'goal-open') ||
    (goal.phase === 'blocked' && !isRenewed)
  )
    return
  try {
    conversation.resumeGoal(goal)
  } catch (error) {
    warn(`the root's goal was not continued: ${messageOf(error)}`)
  }
}

export async function begin(run: LiveRun): Promise<void> {
  const { muster, conversation, record, root } = run
  const { ledger, mail, agents } = muster
  const preset = await conversation.findPreset(record.preset)
  const stored = await conversation.stored()
  const [task] = mail.history(root, Number.MAX_SAFE_INTEGER).filter(({ kind }) => kind === 'task')
  if (!stored && task?.state === 'delivered')
    throw new Error(`The log of run ${record.id} is gone, so it cannot go on.`)
  // The host does not resume a root. This is posted first, so that the root reads it with whatever else has come.
  const { lastTurn } = stored ?? {}
  if (lastTurn && (lastTurn.end?.kind !== 'completed' || (record.isRenewed && lastTurn.text.trim() === '')))
    await ledger.write(() =>
      mail.post(fromMuster(root, CUT_OFF, { alert: true, wake: true, key: 'run-resumed' })),
    )
  await conversation.open(preset, record.workspace, stored !== undefined)
  await agents.conversations.resumeRun(root)
  if (!task) await giveTask(run)
  if (record.isRenewed) await renew(run)
  await continueInterrupted(run)
  continueGoal(run, record.isRenewed)
}
