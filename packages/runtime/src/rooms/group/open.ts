import type { StartRequest } from '../../agents/start.ts'
import { MusterError } from '../../errors.ts'
import type { SessionInfo } from '../../host/sessions.ts'
import type { Muster } from '../../muster.ts'
import { oneLine, quoted, required } from '../../text.ts'
import { checkName } from '../room.ts'
import type { GroupSettings } from '../settings.ts'
import { given } from '../tasks.ts'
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

export interface Plan {
  name: string
  goal: string
  stopWhen: string
  members: Recruit[]
}

/** What the package tells its agents. */
export interface Wording {
  persona: (chair: SessionInfo) => string
  firstPrompt: (plan: Plan, member: Recruit) => string
  /** After a compaction. `group` is missing for a chair that has no room open. */
  reminder: (id: string, group: Group | undefined) => string | undefined
}

function checkRecruit({ name: typed, role, instructions, model, workspace }: Recruit): Recruit {
  const name = typed.trim()
  if (!NAME.test(name) || name.toLowerCase() === CHAIR) {
    throw new MusterError(
      'bad-name',
      `${quoted(name)} cannot be a member's name. Use 1 to 32 of A-Z, a-z, 0-9, _ and -, starting with a letter or digit; "chair" is you.`,
    )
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

function checkPlan({ name, goal, stopWhen, members }: Plan, maxMembers: number): Plan {
  if (members.length < 1 || members.length > maxMembers)
    throw new MusterError(
      'bad-members',
      `A room has 1 to ${maxMembers} members (maxMembers), not ${members.length}.`,
    )
  const recruits = members.map(checkRecruit)
  const keys = recruits.map((each) => each.name.toLowerCase())
  const twice = keys.find((key, nth) => keys.indexOf(key) !== nth)
  if (twice)
    throw new MusterError('name-taken', `Two members are called "${twice}", and case does not count.`)
  return {
    name: checkName('room name', name),
    goal: required('goal', goal, MAX_CHARS.goal),
    stopWhen: required('stopping condition', stopWhen, MAX_CHARS.stopWhen),
    members: recruits,
  }
}

export function assertNoRoom({ rooms }: Muster, chair: string): void {
  const open = rooms.of(chair, 'group').find(({ row }) => row.state !== 'closed')
  if (open)
    throw new MusterError('room-open', `The room ${JSON.stringify(open.name)} is still open. Close it first.`)
}

/** Stores the room and its members in one transaction. The members start after it. */
export async function openRoom(
  muster: Muster,
  chair: SessionInfo,
  typed: Plan,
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
  await agents.startAll(chair, requests, (started) => {
    assertNoRoom(muster, chair.id)
    // The last room lives on in its transcript.
    for (const closed of rooms.of(chair.id, 'group')) closed.erase()
    const { goal, stopWhen } = plan
    const state: GroupState = { goal, stopWhen, budget: settings.roomTokenBudget, chairBusySince: Date.now() }
    const room = rooms.create('group', plan.name, chair.id, state)
    room.seat({ id: chair.id, name: CHAIR, role: CHAIR, data: {} })
    for (const [nth, { name, role, instructions, workspace }] of plan.members.entries()) {
      const data: MemberState = { instructions, ownFolder: workspace === 'own' }
      room.seat({ id: String(started[nth]?.id), name, role, data })
    }
    room.log(`The room was opened with ${plan.members.map(({ name }) => name).join(', ')}`)
  })
}
