import { type Muster, MusterError, type SessionInfo, type StartRequest } from '@dsh-muster/runtime'
import { checkName, given } from '@dsh-muster/runtime/rooms'
import { oneLine, required } from '@dsh-muster/runtime/text'
import type { GroupSettings } from '../settings.ts'
import { CHAIR, type Group, GROUP_ROW, type GroupState, type MemberState } from './group.ts'

const NAME = /^[A-Za-z0-9][A-Za-z0-9_-]{0,31}$/
const MAX_CHARS = { goal: 4000, stopWhen: 1000, role: 200, instructions: 8000 }

/** Members talk through the room alone. */
const WITHHELD = ['report', 'ask_user_question']

interface Recruit {
  name: string
  role: string
  instructions?: string
  model?: string
  workspace?: 'shared' | 'own'
}

export interface RoomPlan {
  name: string
  goal: string
  stopWhen: string
  members: Recruit[]
}

/** What the package tells its agents. */
export interface Wording {
  persona: (chair: SessionInfo) => string
  firstPrompt: (plan: RoomPlan, member: Recruit) => string
  /** After a compaction. `group` is missing for a chair that has no room open. */
  reminder: (id: string, group: Group | undefined) => string | undefined
}

function checkRecruit({ name: typed, role, instructions, model, workspace }: Recruit): Recruit {
  const name = typed.trim()
  if (!NAME.test(name) || name.toLowerCase() === CHAIR) {
    throw new MusterError('bad-name/member', { name })
  }
  return {
    name,
    role: required(`role of ${name}`, oneLine(role), MAX_CHARS.role),
    instructions:
      given(instructions) && required(`instructions of ${name}`, instructions ?? '', MAX_CHARS.instructions),
    model: given(model)?.trim(),
    workspace,
  }
}

function checkPlan({ name, goal, stopWhen, members }: RoomPlan, maxMembers: number): RoomPlan {
  if (members.length < 1 || members.length > maxMembers)
    throw new MusterError('bad-members', { count: members.length, limit: maxMembers })
  const recruits = members.map(checkRecruit)
  const keys = recruits.map((each) => each.name.toLowerCase())
  const twice = keys.find((key, nth) => keys.indexOf(key) !== nth)
  if (twice) throw new MusterError('name-taken/twice', { name: twice })
  return {
    name: checkName('room name', name),
    goal: required('goal', goal, MAX_CHARS.goal),
    stopWhen: required('stopping condition', stopWhen, MAX_CHARS.stopWhen),
    members: recruits,
  }
}

export function assertNoRoom({ rooms }: Muster, chair: string): void {
  const open = rooms.of(chair, 'group').find(({ stored }) => stored.state !== 'closed')
  if (open) throw new MusterError('room-open', { name: open.name })
}

/** Stores the room and its members in one transaction. The members start after it. */
export async function openRoom(
  muster: Muster,
  chair: SessionInfo,
  typed: RoomPlan,
  settings: GroupSettings,
  wording: Wording,
): Promise<void> {
  const { rooms, agents } = muster
  const plan = checkPlan(typed, settings.maxMembers)
  const requests = plan.members.map((member): StartRequest => ({
    row: GROUP_ROW,
    label: member.name,
    task: wording.firstPrompt(plan, member),
    persona: wording.persona(chair),
    model: { model: member.model },
    ownFolder: member.workspace === 'own',
    mask: { deny: WITHHELD },
    maxDepth: chair.depth + 1,
  }))
  await agents.starter.startAll(chair, requests, (started) => {
    assertNoRoom(muster, chair.id)
    // The last room lives on in its transcript.
    for (const closed of rooms.of(chair.id, 'group')) closed.erase()
    const { goal, stopWhen } = plan
    const state: GroupState = { goal, stopWhen, budget: settings.roomTokenBudget, chairBusySince: Date.now() }
    const room = rooms.create('group', plan.name, chair.id, state)
    room.saveMember({ id: chair.id, name: CHAIR, role: CHAIR, data: {} })
    for (const [nth, { name, role, instructions, workspace }] of plan.members.entries()) {
      const data: MemberState = { instructions, ownFolder: workspace === 'own' }
      room.saveMember({ id: String(started[nth]?.id), name, role, data })
    }
    room.log({ code: 'opened', params: { members: plan.members.map(({ name }) => name) } })
  })
}
