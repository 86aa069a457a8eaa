// What becomes of a reply without a call, which no tool carries to anyone.
import { keep, postKey } from '@dsh-muster/runtime/rooms'
import { clip, frame, number, preview } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { settleResults } from './results.ts'
import { heldBy, tasksInHand } from './supervise.ts'

const CLOSING_TEXT_CHARS = 4000
const LAST_WORDS_CHARS = 2000

/** How a member says that it has nothing to say. */
const NOTHING = /^[\s\p{P}`]*(idle)?[\s\p{P}`]*$/iu

function forward(group: Group, from: string, to: string, text: string, wake: boolean): void {
  const { room } = group
  const author = group.author(from)
  const cut =
    text.length > CLOSING_TEXT_CHARS
      ? `\n(The start of ${number(text.length)} characters. Ask it for the part that you need.)`
      : ''
  const heading = { room: room.name, from: author.name, origin: 'agent', note: 'its closing text' }
  room.mail.post({
    recipient: to,
    sender: from,
    kind: 'notice',
    key: postKey(room, keep(room, author, text, room.member(to), 'sent')),
    wake,
    summary: `${author.name} in ${room.name}: ${preview(text, 200)}`,
    body: frame('muster-post', heading, clip(text, CLOSING_TEXT_CHARS) + cut),
  })
  if (wake) group.set({ unheard: to !== group.chair })
}

/** Those whose message it has read and not answered, and who asked something or cannot go on without an answer. */
function takeAskers(group: Group, id: string): string[] {
  const { room } = group
  const { askedBy = {}, completed } = group.stateOf(id)
  const read = Object.entries(askedBy).filter(
    ([, asked]) => asked && room.mail.stateOf(id, postKey(room, asked.post)) !== 'pending',
  )
  if (read.length === 0) return []
  group.note(id, {
    askedBy: { ...askedBy, ...Object.fromEntries(read.map(([asker]) => [asker, undefined])) },
  })
  const waits = (asker: string): boolean =>
    id !== group.chair &&
    asker !== group.chair &&
    !completed &&
    group.stateOf(asker).waitsFor === id &&
    tasksInHand(group, asker).length > 0
  return read.flatMap(([asker, asked]) =>
    room.has(asker) && !group.isHalted(asker) && (asked?.isQuestion || waits(asker)) ? [asker] : [],
  )
}

/** The chair's reply is for the person, but also answers a member that it has left without an answer. */
export function chairsClosingText(group: Group, text: string): void {
  if (group.isEnding) return
  for (const asker of takeAskers(group, group.chair))
    if (!NOTHING.test(text)) forward(group, group.chair, asker, text, true)
}

/** It is the answer to a question, the result of a task, or else news for the chair, unless the member has told someone already. */
export function closingText(group: Group, id: string, text: string): void {
  const { room, chair } = group
  const { spoke, completed, lastWords, lapses } = group.stateOf(id)
  const words = clip(text.trim(), LAST_WORDS_CHARS)
  const says = !NOTHING.test(text)
  const askers = takeAskers(group, id).filter((asker) => asker === chair || !group.isEnding)
  const isResult = settleResults(group, id, says ? text.trim() : undefined)
  group.note(id, { spoke: false, ...(says && { lastWords: words }) })
  if (!says) return
  for (const asker of askers) forward(group, id, asker, text, !group.isEnding)
  if (askers.length > 0 || (words === lastWords && text.length <= LAST_WORDS_CHARS)) return
  room.trace(`${group.author(id).name} ended its turn: ${preview(text, 200)}`)
  if (isResult || (spoke && !completed))
    return void keep(room, group.author(id), text, room.member(chair), 'sent')
  // One that is about to be reminded of its task has another turn first.
  forward(
    group,
    id,
    chair,
    text,
    !spoke && !group.isEnding && heldBy(group, id).every((task) => lapses?.[task.number]),
  )
}
