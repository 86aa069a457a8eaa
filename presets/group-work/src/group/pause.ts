import {
  type AgentRecord,
  isPausedWithOthers,
  MusterError,
  type Reason,
  wordReason,
} from '@dsh-muster/runtime'
import { refuse } from '@dsh-muster/runtime/rooms'
import type { Group } from './group.ts'
import { checkIdle } from './supervise.ts'

/** The reasons on a member that the room holds, as opposed to one that its own brake has paused. */
export const ROOM_PAUSED: Reason = { code: 'room-paused' }
export const ROW_OFF: Reason = { code: 'group-work-off' }

export const isHeld = ({ status, reason }: AgentRecord): boolean =>
  status === 'paused' && (reason?.code === ROOM_PAUSED.code || reason?.code === ROW_OFF.code)

export const isOutOfTokens = (group: Group): boolean => group.tokens >= group.state.budget

const budgetReason = ({ tokens, state }: Group): Reason => ({
  code: 'out-of-tokens',
  params: { spent: tokens, budget: state.budget },
})

/** False if the room was not running. Each member is held when it comes to its next step. */
export function pause({ room }: Group, reason: Reason): boolean {
  if (room.stored.state !== 'open') return false
  room.update({ state: 'paused', reason })
  room.log({ code: 'paused', params: { reason } })
  return true
}

function brake(group: Group, reason: Reason, advice: string): void {
  if (pause(group, reason))
    group.tellChair('pause', `The room has paused itself: ${wordReason(reason)}. ${advice}`)
}

export function brakeOnChatter(group: Group, limit: number): void {
  if (group.room.stored.chatter < limit) return
  const reason: Reason = { code: 'group-chatter', params: { limit } }
  brake(group, reason, 'Decide the matter or redirect the members and call room_resume, or close the room.')
}

export const brakeOnBudget = (group: Group): void =>
  brake(
    group,
    budgetReason(group),
    'Close it, or tell the person that /agents-group-work resume [tokens] raises the budget.',
  )

/** Continues the members for which `wanted` holds. The letter makes that outlast a crash. */
export function release(group: Group, wanted: (agent: AgentRecord) => boolean): void {
  for (const { id } of group.agents.filter(wanted)) {
    group.room.tell(id, 'The room was paused and goes on now.', { wake: true, about: 'resumed' })
    group.revive(id)
  }
}

/** `budget` is a new total, which only a person may give. */
export function resume(group: Group, budget: number | undefined): void {
  const { room, tokens } = group
  refuse(group.whyNothingNew)
  if (budget !== undefined && !(Number.isSafeInteger(budget) && budget > tokens)) {
    throw new MusterError('bad-budget/room', { spent: tokens })
  }
  if (budget !== undefined) {
    group.set({ budget })
    room.log({ code: 'budget-set', params: { budget } })
  }
  if (isOutOfTokens(group)) {
    throw new MusterError('out-of-tokens/room', { reason: budgetReason(group) })
  }
  if (room.stored.state === 'paused') room.log({ code: 'resumed' })
  room.update({ state: 'open', reason: null, chatter: 0 })
  room.mail.discard(group.chair, group.chairKey('pause'))
  release(group, (agent) => isHeld(agent) || isPausedWithOthers(agent) || agent.status === 'interrupted')
  // Members may have gone idle while the room was paused.
  if (!group.agents.some(isHeld)) checkIdle(group)
}
