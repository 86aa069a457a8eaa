import { MusterError } from '../errors.ts'
import { byline } from '../phrases/timeline.ts'
import { frame, preview, required } from '../text.ts'
import type { Room } from './room.ts'
import type { Author, Member, Origin } from './rules.ts'

/** A `held` post was kept from everyone by the brake. A `withdrawn` one was taken back before all had it. */
export type PostState = 'sent' | 'held' | 'withdrawn'

export interface Post {
  number: number
  at: number
  sender: string
  /** What its sender is called now, or was called then if it is no member. So is `to`. */
  from: string
  origin: Origin
  /** These two are set on a directed post. */
  recipient: string | null
  to: string | null
  state: PostState
  text: string
}

export interface Posted {
  number: number
  held: boolean
  recipients: Member[]
}

const nameOf = (party: 'sender' | 'recipient'): string =>
  `coalesce((SELECT name FROM room_members WHERE room = room_posts.room AND id = ${party}), ${party}Name)`

const COLUMNS = `number, at, sender, ${nameOf('sender')} AS "from", origin,
  recipient, ${nameOf('recipient')} AS "to", state, text`

export const postKey = (room: Room, number: number): string => room.key(`#${number}`)

/** Stores a post on the bus, with no letter to anyone. */
export function keep(
  room: Room,
  author: Author,
  text: string,
  to: Member | undefined,
  state: PostState,
): number {
  const number = room.stored.lastPost + 1
  room.update({ lastPost: number })
  room.ledger.run(
    'INSERT INTO room_posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    room.id,
    number,
    Date.now(),
    author.id,
    author.name,
    author.origin,
    to?.id ?? null,
    to?.name ?? null,
    state,
    text,
  )
  // Each letter has its own copy of the text, so this never costs a delivery.
  const oldest = number - room.rules.limits.busRetention
  room.ledger.run('DELETE FROM room_posts WHERE room = ? AND number <= ?', room.id, oldest)
  return number
}

function admit(room: Room, { origin }: Author): boolean {
  if (origin === 'person') room.progress()
  else room.update({ chatter: room.stored.chatter + 1 })
  return origin === 'person' || room.rules.admits(room)
}

/** Posts to one member, or to all others. `protocol` marks a message that has been checked as that type. */
export function post(room: Room, author: Author, text: string, to?: Member, protocol?: string): Posted {
  const { rules } = room
  required('message', text, rules.limits.maxMessageChars)
  if (to?.id === author.id) throw new MusterError('self-addressed', { name: to.name })
  const held = !admit(room, author)
  const number = keep(room, author, text, to, held ? 'held' : 'sent')
  const from = byline(author.name, author.origin)
  if (!to) room.log({ code: 'posted', params: { name: author.name, origin: author.origin, post: number } })
  room.trace(`${from} to ${to?.name ?? 'all'}: ${preview(text, 200)}`)
  if (held) return { number, held, recipients: [] }

  const heading = {
    room: room.name,
    from: author.name,
    origin: author.origin,
    to: to ? 'you' : 'all',
    protocol,
  }
  const letter = {
    sender: author.id,
    kind: rules.letterKind,
    key: postKey(room, number),
    summary: `${from} in ${room.name}${to ? ', to you' : ''}: ${preview(text, 200)}`,
    body: frame('muster-post', heading, text),
  }
  const recipients: Member[] = []
  for (const member of to ? [to] : room.members.filter(({ id }) => id !== author.id)) {
    const attention = rules.attention(room, member, { about: 'post', author, directed: to !== undefined })
    if (attention === 'none') continue
    room.mail.post({ ...letter, recipient: member.id, wake: attention === 'wake' })
    recipients.push(member)
  }
  rules.posted?.(room, author, to, text, protocol)
  return { number, held, recipients }
}

/** The posts that `viewer` may see, oldest first. */
export function postsFor(room: Room, viewer: string, since = 0): Post[] {
  const sql = `SELECT ${COLUMNS} FROM room_posts
    WHERE room = ? AND number > ? AND (recipient IS NULL OR ? IN (sender, recipient)) ORDER BY number`
  return room.ledger.all(sql, room.id, since, viewer)
}

/** Directed ones too, for a transcript. */
export const allPosts = (room: Room): Post[] =>
  room.ledger.all(`SELECT ${COLUMNS} FROM room_posts WHERE room = ? ORDER BY number`, room.id)

/** The numbers of a sender's posts that someone has yet to get, oldest first, also those that retention has dropped. */
export function pendingPosts(room: Room, sender: string): number[] {
  const prefix = room.key('#')
  return room.mail.pendingKeys(prefix, sender).map((key) => Number(key.slice(prefix.length)))
}

/** The unread post that `by` replaces: its author's last to the same audience. A person and their agent share an id. */
export function replacedBy(room: Room, { id }: Author, by: number): number[] {
  const sql = `SELECT old.number FROM room_posts AS new JOIN room_posts AS old USING (room, sender, origin)
    WHERE room = ? AND new.number = ? AND old.number < new.number AND old.recipient IS new.recipient`
  const alike = new Set(room.ledger.all<{ number: number }>(sql, room.id, by).map(({ number }) => number))
  // An older one may wait only for a member who is away, and is no part of this correction.
  return pendingPosts(room, id)
    .filter((number) => alike.has(number))
    .slice(-1)
}

/** Takes a post back from those who have yet to get it, and returns them. */
export function withdraw(room: Room, number: number): Member[] {
  const spared = room.mail.recall(postKey(room, number))
  const sql = "UPDATE room_posts SET state = 'withdrawn', text = '' WHERE room = ? AND number = ?"
  room.ledger.run(sql, room.id, number)
  room.update()
  return room.members.filter(({ id }) => spared.includes(id))
}
