import { wordReason } from '@dsh-muster/runtime'
import {
  boardOf,
  byline,
  type Post,
  type Room,
  type RoomSummary,
  taskLine,
  type TaskOutcome,
} from '@dsh-muster/runtime/rooms'
import { shownTasks } from './team/names.ts'

/** Local time, as `2026-03-01 14:05`. */
export const timeOf = (at: number): string =>
  new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' })

/** Later lines are indented, so that none can pass for another post. */
const indented = (text: string): string => text.replaceAll(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/g, '\n    ')

export function postLine({ number, at, from, origin, to, state, text }: Post): string {
  const heading = `#${number} ${timeOf(at)} ${byline(from, origin)}${to === null ? '' : ` to ${to}`}`
  return state === 'withdrawn'
    ? `${heading} [withdrawn]`
    : `${heading}${state === 'held' ? ' [held]' : ''}: ${indented(text)}`
}

export function roomLine({ id, name, you, reason, members }: RoomSummary): string {
  const roster = members.map((member) => {
    const marks = [member.name === you ? 'you' : member.status, member.owner && 'owner']
    return `${member.name} (${marks.filter(Boolean).join(', ')})`
  })
  return `${name} (${id}): ${roster.join(', ')}${reason ? `\n    Held: ${wordReason(reason)}. /room send lifts that.` : ''}`
}

export function boardLines(room: Room): string {
  const lines = shownTasks(room).map((task) => indented(`${taskLine(task)}\n${task.description}`.trim()))
  const { last, open } = boardOf(room)
  const dropped = last - lines.length
  if (dropped > 0)
    lines.push(
      `${last - open.length} of ${last} tasks are finished; ${dropped} of those ${dropped === 1 ? 'is' : 'are'} no longer listed.`,
    )
  return lines.join('\n') || 'No tasks yet.'
}

export const outcomeLines = ({ task, nowReady }: TaskOutcome): string =>
  [taskLine(task), ...nowReady.map((each) => `Now ready: ${taskLine(each)}`)].join('\n')
