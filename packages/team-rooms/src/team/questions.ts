import type { Muster } from '@dsh-muster/runtime'
import {
  type Author,
  type Member,
  post,
  postKey,
  postsFor,
  type Room,
  withdraw,
} from '@dsh-muster/runtime/rooms'
import { clip, number } from '@dsh-muster/runtime/text'

/** A question mark that ends a sentence, and not one in a URL or in code. */
const QUESTION = /[？؟]|\S\?["'”’)*_]*(?:\s|$)|\?\s*$/

/** A post that a member has read, and owes an answer to. */
export interface Question {
  room: string
  post: number
  asker: string
  /** The room's last post at that moment. */
  readAfter: number
}

const about = (question: number): string => `question:${question}`

/** The key of the notice that goes with a question. Only a post that has one is a question. */
const questionKey = (room: Room, question: number): string => room.key(about(question))

/** If the room's last post asks one member something, tells that member where its closing text will go. */
export function noteQuestion(room: Room, author: Author, to: Member | undefined, text: string): void {
  const [asked, another] = to ? [to] : room.members.filter(({ id }) => id !== author.id)
  if (!asked || another || !room.has(author.id) || !QUESTION.test(text)) return
  const notice = `${author.name} asks you a question. Unless you answer with room_post, your closing text is posted to ${author.name}. If this turn is also about something else, only room_post answers.`
  room.tell(asked.id, notice, { wake: false, about: about(room.stored.lastPost) })
}

/** The room's questions among the letters that a member has just read. */
export function questionsIn(room: Room, letters: ReturnType<Muster['mail']['open']>): Question[] {
  const keys = new Set(letters.map(({ key }) => key))
  return letters.flatMap(({ key, sender }) => {
    const nth = Number(key?.split('#').at(-1))
    if (key !== postKey(room, nth) || !keys.has(questionKey(room, nth))) return []
    return [{ room: room.id, post: nth, asker: sender, readAfter: room.stored.lastPost }]
  })
}

/** As `withdraw`, with the notice that goes with a question. */
export function takeBack(room: Room, taken: number): Member[] {
  const spared = withdraw(room, taken)
  for (const { id } of spared) room.mail.discard(id, questionKey(room, taken))
  return spared
}

function fitted(text: string, limit: number): string {
  if (text.length <= limit) return text
  const note = `\n(The start of ${number(text.length)} characters. Ask for the part that you need.)`
  return clip(clip(text, limit - note.length) + note, limit)
}

/** Gives the asker `answer`, or word that there is none, unless the member has posted to it since. */
export function closeQuestion(
  room: Room,
  member: string,
  question: Question,
  answer: string | undefined,
): void {
  const { asker, readAfter } = question
  if (
    !room.has(asker) ||
    postsFor(room, asker, readAfter).some(({ sender, state }) => sender === member && state !== 'withdrawn')
  )
    return
  const author = room.author(member, 'agent')
  if (answer === undefined) {
    const text = `${author.name} read your question #${question.post} and posted no answer. Ask again if you still need one.`
    return room.tell(asker, text, { wake: true, about: `unanswered:${member}` })
  }
  const posted = post(
    room,
    author,
    fitted(answer, room.rules.limits.maxMessageChars),
    room.member(asker),
    'answer',
  )
  // An answer is never a question, or two members could answer each other for ever.
  room.mail.discard(asker, questionKey(room, posted.number))
}
