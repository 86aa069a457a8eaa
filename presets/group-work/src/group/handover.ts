// A member gets the work that its tasks build on.
import { type AgentRecord, messageOf } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { boardOf } from '@dsh-muster/runtime/rooms'
import type { Group } from './group.ts'
import type { Groups } from './groups.ts'
import { tasksInHand } from './supervise.ts'

function needsOf(group: Group, id: string): { tasks: number[]; lenders: string[]; starting: boolean } {
  const board = boardOf(group.room)
  const inHand = tasksInHand(group, id, board)
  const makers = inHand
    .flatMap((task) => board.ancestors(task))
    .flatMap(({ takenFrom, owner }) => takenFrom ?? owner?.id ?? [])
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
  const { tasks, lenders, starting } = needsOf(group, id)
  if (policy.ownFolder) await offerFixes(group, id)
  const told = policy.ownFolder
    ? await fenceOf(groups.muster)
        .receive(id, lenders, starting)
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

/** A fix that a member makes after its task, when another has asked for it, is handed on before it can say so. */
async function offerFixes(group: Group, id: string): Promise<void> {
  const { handovers } = fenceOf(group.muster)
  if (handovers.hasOffered(id) && tasksInHand(group, id).length === 0)
    await handovers.offer(id).catch(() => {})
}
