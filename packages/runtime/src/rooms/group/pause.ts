import type { AgentRecord } from '../../agents/record.ts'
import { MusterError } from '../../errors.ts'
import { number, plural } from '../../text.ts'
import type { Group } from './group.ts'
import { checkIdle } from './supervise.ts'

/** The reasons on a member that the room holds, as opposed to one that its own brake has paused. */
export const ROOM_PAUSED = 'its room is paused'
export const ROW_OFF = 'group work is switched off'

export const isHeld = ({ status, reason }: AgentRecord): boolean =>
  status === 'paused' && (reason === ROOM_PAUSED || reason === ROW_OFF)

export const isOutOfTokens = (group: Group): boolean => group.tokens >= group.state.budget

const budgetReason = ({ tokens, state }: Group): string =>
  `its token budget is used up (${number(tokens)} of ${number(state.budget)})`

/** False if the room was not running. Each member is held when it comes to its next step. */
export function pause({ room }: Group, reason: string): boolean {
  if (room.row.state !== 'open') return false
  room.update({ state: 'paused', reason })
  room.log(`The room was paused: ${reason}`)
  return true
}

function brake(group: Group, reason: string, advice: string): void {
  if (pause(group, reason)) group.tellChair('pause', `The room has paused itself: ${reason}. ${advice}`)
}

export function brakeOnChatter(group: Group, limit: number): void {
  if (group.room.row.chatter < limit) return
  const reason = `${plural(limit, 'message')} were sent with no task completed`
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
  if (group.isEnding) throw new MusterError('room-closed', 'The room is being closed.')
  if (budget !== undefined && !(Number.isSafeInteger(budget) && budget > tokens)) {
    throw new MusterError(
      'bad-budget',
      `The members have used ${number(tokens)} tokens already. The budget is a total: give a larger one.`,
    )
  }
  if (budget !== undefined) {
    group.set({ budget })
    room.log(`A person set the budget to ${number(budget)} tokens`)
  }
  if (isOutOfTokens(group)) {
    throw new MusterError(
      'out-of-tokens',
      `The room cannot go on: ${budgetReason(group)}. Only a person can raise it, with /agents-group-work resume [tokens].`,
    )
  }
  if (room.row.state === 'paused') room.log('The room was resumed')
  room.update({ state: 'open', reason: null, chatter: 0 })
  room.mail.discard(group.chair, group.chairKey('pause'))
  release(group, (agent) => isHeld(agent) || agent.status === 'interrupted')
  // Members may have gone idle while the room was paused.
  if (!group.agents.some(isHeld)) checkIdle(group)
}
