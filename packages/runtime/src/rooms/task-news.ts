// What the timeline and the members are told of a change to a task.
import { byline, type TaskDeed, type TimelineLine, wordTimeline } from '../phrases/timeline.ts'
import { clip } from '../text.ts'
import type { Board } from './board.ts'
import { isFinished, type Task, taskId } from './task.ts'
import type { Room } from './room.ts'
import type { Attention, Author, Member, TaskChange } from './rules.ts'

/** The results of all that a task depends on share this much of its notice. */
const RESULTS_CHARS = 16_000

export const labelOf = ({ number, title }: Task): string => `${taskId(number)} ${JSON.stringify(title)}`

const wordingOf = ({ title, description, check, dependsOn }: Task): string =>
  JSON.stringify([title, description, check, dependsOn])

function deedOf({ before, after }: TaskChange): TaskDeed | undefined {
  if (!before) return after.card ? 'started' : 'added'
  if (isFinished(after)) return isFinished(before) ? undefined : (after.status as TaskDeed)
  if (after.status === 'in_progress' && before.status !== 'in_progress') return 'claimed'
  if (after.owner?.id !== before.owner?.id) return after.owner ? 'assigned' : 'freed'
  if (after.status !== before.status) return 'reset'
  return wordingOf(after) === wordingOf(before) ? undefined : 'edited'
}

export function lineOf({ name, origin }: Author, change: TaskChange): TimelineLine | undefined {
  const deed = deedOf(change)
  const owner = deed === 'added' || deed === 'assigned' ? change.after.owner?.name : undefined
  return deed && { code: 'task', params: { name, origin, deed, task: labelOf(change.after), owner } }
}

/** What the tasks that it depends on have concluded. */
export function inputsOf(board: Board, { dependsOn }: Task): string[] {
  return dependsOn.flatMap((number) => {
    const before = board.at(number)
    if (!before?.result) return []
    const { by, text, receipt } = before.result
    const said = `${by} completed ${labelOf(before)}, with ${text ? `this result: ${JSON.stringify(text)}` : 'no result.'}`
    return [clip(receipt ? `${said}\n${receipt}` : said, RESULTS_CHARS / dependsOn.length)]
  })
}

function briefingOf(board: Board, task: Task): string[] {
  const { description, describedBy, check, remark } = task
  const lines = [
    description &&
      `Its description${describedBy ? `, as ${describedBy} wrote it` : ''}: ${JSON.stringify(description)}`,
    remark &&
      `${byline(remark.by, remark.origin ?? 'agent')} sent it back: ${JSON.stringify(remark.text)}\nRead a file again before you edit it.`,
    check &&
      `It is completed only if ${JSON.stringify(check)} passes where you work. Muster runs that when you set it to completed.`,
  ]
  return [...lines.flatMap((line) => line || []), ...inputsOf(board, task)]
}

/** Tells members of a task that has become ready, or has changed hands. News that is stale by now is taken back. */
export function announce(room: Room, board: Board, author: Author, { before, after }: TaskChange): void {
  const ready = board.isReady(after)
  const label = labelOf(after)
  const about = taskId(after.number)
  const news = (member: Member): [Attention, string] => {
    const attention = room.rules.attention(room, member, {
      about: 'task',
      author,
      task: after,
      created: !before,
    })
    if (member.id === after.owner?.id && !isFinished(after))
      return ready || after.status === 'in_progress'
        ? [attention, [`Your task ${label} is ready.`, ...briefingOf(board, after)].join('\n')]
        : ['quiet', `${label} is yours, and waits for other tasks. You will be told when it is ready.`]
    if (member.id === before?.owner?.id && !isFinished(before)) {
      const line = lineOf(author, { before, after })
      const what = line ? wordTimeline(line) : `${byline(author.name, author.origin)} holds up ${label}`
      return ['quiet', `${what}. Do no more on it.`]
    }
    if (!ready) return ['none', '']
    return [
      attention,
      after.owner ? `${label} is ready for ${after.owner.name}.` : `${label} is ready for anyone to claim.`,
    ]
  }
  for (const member of room.members) {
    room.mail.discard(member.id, room.key(about))
    const [attention, text] = news(member)
    // An agent has the news from its own call. A person's conversation does not.
    const own = member.id === author.id
    if (attention === 'none' || (own && author.origin === 'agent')) continue
    room.tell(member.id, text, {
      wake: attention === 'wake' && (!own || (ready && member.id === after.owner?.id)),
      about,
    })
  }
}
