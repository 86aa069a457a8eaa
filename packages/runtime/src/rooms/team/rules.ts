import type { Muster } from '../../muster.ts'
import { plural } from '../../text.ts'
import type { Room } from '../room.ts'
import type { Attention, Member, News, Rules } from '../rules.ts'
import type { TeamSettings } from '../settings.ts'

function attention(member: Member, news: News): Attention {
  if (news.about === 'post') return 'wake'
  const { owner } = news.task
  return (owner ? owner.id === member.id : !news.created) ? 'wake' : 'quiet'
}

function brake(room: Room, limit: number): void {
  const reason = `agents made ${plural(limit, 'post')} with no word from a person and no task completed`
  room.update({ state: 'paused', reason })
  room.log(`The room is held: ${reason}`)
  const text = `The room is held: ${reason}. Their posts are kept and reach no one until a person uses /room send. Stop posting, and tell your person.`
  for (const { id } of room.members) room.tell(id, text, { wake: true, about: 'brake', alert: true })
}

function lift(room: Room, limit: number): void {
  const held = Math.max(0, room.row.chatter - limit)
  room.update({ state: 'open', reason: null })
  room.log('The room is open again')
  const text = `The room is open again. It held ${plural(held, 'post')}, which room_read shows.`
  for (const { id } of room.members) room.tell(id, text, { wake: false, about: 'brake' })
}

export function teamRules({ host, mailboxes }: Muster, settings: TeamSettings): Rules {
  const limit = settings.maxMessagesWithoutProgress
  return {
    limits: settings,
    patienceMs: settings.roomOpenTimeoutMs,
    letterKind: 'post',
    admits(room) {
      if (room.row.state === 'open' && room.row.chatter > limit) brake(room, limit)
      return room.row.state === 'open'
    },
    progressed: (room) => room.row.state === 'paused' && lift(room, limit),
    attention: (_room, member, news) => attention(member, news),
    statusOf(_room, { id }) {
      if (!mailboxes.isServed(id)) return { status: 'closed' }
      if (!mailboxes.mayRing(id)) return { status: 'elsewhere' }
      return { status: host.sessions.isRunning(id) ? 'running' : 'idle' }
    },
  }
}
