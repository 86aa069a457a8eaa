import { type Muster, type Reason, wordReason } from '@dsh-muster/runtime'
import {
  type Attention,
  type Author,
  byline,
  isFinished,
  labelOf,
  type Member,
  type News,
  type Objection,
  type Room,
  type Rules,
  type TaskChange,
  taskId,
} from '@dsh-muster/runtime/rooms'
import { plural } from '@dsh-muster/runtime/text'
import type { TeamSettings } from '../settings.ts'
import { givenUp } from './names.ts'
import { noteQuestion } from './questions.ts'

function attention(member: Member, news: News): Attention {
  if (news.about === 'post') return 'wake'
  const { owner } = news.task
  return (owner ? owner.id === member.id : !news.created) ? 'wake' : 'quiet'
}

function brake(room: Room, limit: number): void {
  const reason: Reason = { code: 'team-chatter', params: { limit } }
  room.update({ state: 'paused', reason })
  room.log({ code: 'held', params: { reason } })
  const text = `The room is held: ${wordReason(reason)}. Their posts are kept and reach no one until a person uses /room send. Stop posting, and tell your person.`
  for (const { id } of room.members) room.tell(id, text, { wake: true, about: 'brake', alert: true })
}

function lift(room: Room, limit: number): void {
  const held = Math.max(0, room.stored.chatter - limit)
  room.update({ state: 'open', reason: null })
  room.log({ code: 'open-again' })
  const text = `The room is open again. It held ${plural(held, 'post')}, which room_read shows.`
  for (const { id } of room.members) room.tell(id, text, { wake: false, about: 'brake' })
}

function tellCreator(room: Room, author: Author, { before, after }: TaskChange): void {
  const { creator } = after
  if (!creator || !room.has(creator.id) || before?.status === after.status) return
  const about = `${taskId(after.number)}:finished`
  if (!isFinished(after)) return room.mail.discard(creator.id, room.key(about))
  // An agent has the news from its own call. A person's conversation does not.
  const own = creator.id === author.id
  if (own && author.origin === 'agent') return
  const text = `${byline(author.name, author.origin)} ${after.status} ${labelOf(after)}, which you added.`
  room.tell(creator.id, text, { wake: !own, about })
}

export function whyNotRemove(room: Room, by: string, member: Member): Objection | undefined {
  if (room.stored.owner !== by) return ['not-owner/remove', { name: room.name }]
  return member.id === by ? ['self-addressed', { name: member.name }] : undefined
}

export function teamRules(
  { host, mailboxes, agents }: Muster,
  settings: TeamSettings,
  controls: Pick<Rules, 'team' | 'removeMember'>,
): Rules {
  const limit = settings.maxMessagesWithoutProgress
  return {
    ...controls,
    formerNames: givenUp,
    actions: () => ['post', 'addTask', 'leave'],
    whyNotRemove,
    limits: settings,
    patienceMs: settings.roomOpenTimeoutMs,
    letterKind: 'post',
    admits(room) {
      if (room.stored.state === 'open' && room.stored.chatter > limit) brake(room, limit)
      return room.stored.state === 'open'
    },
    posted(room, author, to, text) {
      // A person who posts is there for every member.
      if (author.origin === 'person') room.members.forEach(({ id }) => agents.personSpoke(id))
      noteQuestion(room, author, to, text)
    },
    boardChanged: (room, author, _board, changes) =>
      changes.forEach((each) => tellCreator(room, author, each)),
    progressed: (room) => room.stored.state === 'paused' && lift(room, limit),
    attention: (_room, member, news) => attention(member, news),
    statusOf(_room, { id }) {
      if (!mailboxes.isServed(id)) return { status: 'closed' }
      if (!mailboxes.mayWake(id)) return { status: 'elsewhere' }
      return { status: host.sessions.isRunning(id) ? 'running' : 'idle' }
    },
  }
}
