// A member gets the work that its tasks build on.
import { type AgentRecord, messageOf } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { boardOf, changeBoard, holder, labelOf, type Task } from '@dsh-muster/runtime/rooms'
import type { Group } from './group.ts'
import type { Groups } from './groups.ts'
import { tasksInHand } from './supervise.ts'

function needsOf(group: Group, id: string): { tasks: number[]; lenders: string[]; starting: boolean } {
  const board = boardOf(group.room)
  const inHand = tasksInHand(group, id, board)
  const makers = inHand
    .flatMap((task) => [...board.ancestors(task), task])
    .flatMap((task) => task.makers ?? [])
  const tasks = inHand.map(({ number }) => number)
  const { startedOn = [] } = group.stateOf(id)
  return {
    tasks,
    lenders: [...new Set(makers)].filter((each) => each !== id),
    starting: tasks.some((number) => !startedOn.includes(number)),
  }
}

/** A member that works in the workspace cannot be given files, since that would be a merge. */
const whereToLook = (group: Group, lenders: string[]): string[] =>
  lenders.flatMap((id) => {
    const [agent, folder] = [group.agent(id), fenceOf(group.muster).handovers.folderOf(id)]
    if (!agent || !folder || group.muster.agents.fence.workOf(id) === 'merged') return []
    return `The work of ${agent.name} is not in the workspace yet. workspace_changes shows it, and you can read and run it in ${JSON.stringify(folder)}. Change nothing there.`
  })

/** Runs before each of a member's requests. */
export async function handOver(groups: Groups, { id, policy }: AgentRecord): Promise<void> {
  const group = groups.of(id)
  if (!group || group.room.stored.lastTask === 0 || !group.agents.some((each) => each.policy.ownFolder))
    return
  if (policy.ownFolder) await reopenIfChanged(groups, group, id)
  const { tasks, lenders, starting } = needsOf(group, id)
  // One that works in the workspace has nothing to offer, and makes its fixes there.
  const mayHaveFix = groups.muster.delivery
    .due(id)
    .some(({ sender }) => lenders.includes(sender) && !group.agent(sender)?.policy.ownFolder)
  const told = policy.ownFolder
    ? await fenceOf(groups.muster)
        .receive(id, lenders, starting || mayHaveFix)
        .catch((error: unknown) =>
          starting
            ? [
                `The work that your task builds on could not be brought into your copy: ${messageOf(error)} Tell the chair.`,
              ]
            : [],
        )
    : starting
      ? whereToLook(group, lenders)
      : []
  if (told.length === 0 && tasks.join() === (group.stateOf(id).startedOn ?? []).join()) return
  await groups.act(id, 'agent', (now) => {
    now.note(id, { startedOn: tasks })
    if (told.length > 0)
      now.room.tell(id, told.join('\n'), { wake: false, about: `handover:${now.room.stored.version}` })
  })
}

/** What was checked, handed on and approved is no longer what its copy holds, so the task goes the same way again. */
async function reopenIfChanged(groups: Groups, group: Group, id: string): Promise<void> {
  const isIts = ({ owner, takenFrom }: Task): boolean => owner?.id === id || takenFrom === id
  const lastCompleted = ({ room, isEnding }: Group): Task | undefined => {
    const { open, tasks } = boardOf(room)
    return isEnding || open.some(isIts)
      ? undefined
      : tasks.findLast((task) => isIts(task) && task.status === 'completed')
  }
  if (
    !lastCompleted(group) ||
    !(await fenceOf(group.muster)
      .handovers.hasChangedSinceOffer(id)
      .catch(() => false))
  )
    return
  await groups.act(id, 'agent', (now, author) => {
    const task = lastCompleted(now)
    if (!task) return
    changeBoard(now.room, author, (board) => board.claim(board.reset(task, author, true), holder(author)))
    const text = `Your files have changed since you completed ${labelOf(task)}, so it is in progress again. Set it to completed when you have finished: only then do others get the change.`
    now.room.tell(id, text, { wake: false, about: 'reopened' })
  })
}
