import { checkedCommand, MusterError, type SessionInfo } from '@dsh-muster/runtime'
import { addTask, checkName, type TaskRequest } from '@dsh-muster/runtime/rooms'
import { nameKey, required } from '@dsh-muster/runtime/text'
import { CHAIR, type Group, type GroupState } from './group.ts'
import type { Groups } from './groups.ts'
import { type Charter, checkRecruit, enlist, freeNames, type Recruit } from './recruits.ts'

const MAX_CHARS = { goal: 16_000, stopWhen: 1000 }
/** Older ones live on in their transcripts. */
const EARLIER_GROUPS = 10

export interface RoomPlan extends Charter {
  members: Recruit[]
  /** Each after those that it depends on. */
  tasks?: TaskRequest[]
}

/** What the package tells its agents. */
export interface Wording {
  persona: (chair: SessionInfo) => string
  firstPrompt: (charter: Charter, member: Recruit, checks: { ofRole?: string; ofProject?: string }) => string
  /** After a compaction. `group` is missing for a chair that has no room open. */
  reminder: (id: string, group: Group | undefined) => string | undefined
}

function checkPlan({ name, goal, stopWhen, members }: RoomPlan, maxMembers: number): RoomPlan {
  if (members.length < 1 || members.length > maxMembers)
    throw new MusterError('bad-members', { count: members.length, limit: maxMembers })
  const recruits = members.map(checkRecruit)
  const keys = recruits.map((each) => nameKey(each.name))
  const twice = keys.find((key, nth) => keys.indexOf(key) !== nth)
  if (twice) throw new MusterError('name-taken/twice', { name: twice })
  return {
    name: checkName('room name', name),
    goal: required('goal', goal, MAX_CHARS.goal),
    stopWhen: required('stopping condition', stopWhen, MAX_CHARS.stopWhen),
    members: recruits,
  }
}

export function assertNoRoom(groups: Groups, chair: string): void {
  const open = groups.of(chair)
  if (open) throw new MusterError('room-open', { name: open.room.name })
}

/** Stores the room and its members in one transaction. A member starts when it has a task or a message. */
export async function openRoom(groups: Groups, chair: SessionInfo, typed: RoomPlan): Promise<void> {
  const { muster, settings } = groups
  const { rooms, agents } = muster
  const plan = checkPlan(typed, settings.maxMembers)
  const names = plan.members.map(({ name }) => name)
  await rooms.read('group', () => assertNoRoom(groups, chair.id))
  const enlisted = await Promise.all(plan.members.map((member) => enlist(groups, chair, plan, member)))
  const tasks = (typed.tasks ?? []).map((task) => ({
    ...task,
    check: checkedCommand(task.check, agents.toolsOf(chair.id)),
  }))
  await freeNames(groups, chair, names)
  await agents.starter.startAll(
    chair,
    enlisted.map(({ request }) => request),
    (started) => {
      assertNoRoom(groups, chair.id)
      const earlier = rooms.withEarlier(chair.id, 'group')
      for (const closed of earlier) closed.mail.discardAll(closed.key(''))
      for (const closed of earlier.slice(0, -EARLIER_GROUPS)) closed.erase()
      const { goal, stopWhen } = plan
      const state: GroupState = {
        goal,
        stopWhen,
        budget: settings.roomTokenBudget,
        chairBusySince: Date.now(),
      }
      const room = rooms.create('group', plan.name, chair.id, state)
      room.saveMember({ id: chair.id, name: CHAIR, role: CHAIR, data: {} })
      for (const [nth, { name, role }] of plan.members.entries())
        room.saveMember({ id: String(started[nth]?.id), name, role, data: enlisted[nth]?.state })
      room.log({ code: 'opened', params: { members: names } })
      for (const task of tasks) addTask(room, room.author(chair.id, 'agent'), task)
    },
  )
}

/** A chair that ends its turn with no task and no message has left it to the members' roles and instructions. */
export function beginWithoutTasks({ room, agents, isEnding }: Group): void {
  if (isEnding || room.stored.lastTask > 0 || room.stored.lastPost > 0) return
  const text = 'Begin if your role or instructions give you something to do now. If not, reply IDLE.'
  for (const { id } of agents.filter(({ reason }) => reason?.code === 'nothing-to-do'))
    room.tell(id, text, { wake: true, about: 'begin' })
}
