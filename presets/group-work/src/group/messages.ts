import { isActive, MusterError } from '@dsh-muster/runtime'
import {
  type Attention,
  type Author,
  labelOf,
  type Member,
  type News,
  post,
  type Posted,
  type ProtocolMessage,
  refuse,
} from '@dsh-muster/runtime/rooms'
import type { Group } from './group.ts'
import { protocolOf } from './protocol.ts'
import { allToChair } from './to-chair.ts'

/** Who is woken by what. The chair overhears what goes to all, and is woken only by what is meant for it. */
export function attention(group: Group, member: Member, news: News): Attention {
  const isChair = member.id === group.chair
  const forIt = news.about === 'post' ? news.directed : news.task.owner?.id === member.id
  // The chair is told why a task has fallen to it.
  if (news.about === 'task' && isChair && news.task.takenFrom) return 'none'
  if (news.about === 'task' && !forIt && (isChair || news.task.owner)) return 'none'
  if (group.isEnding) {
    const agent = group.agent(member.id)
    return news.author.id === group.chair && agent && isActive(agent) ? 'wake' : isChair ? 'quiet' : 'none'
  }
  if (isChair) return forIt ? 'wake' : 'quiet'
  if (group.stateOf(member.id).shutdown !== 'agreed') return 'wake'
  return !forIt ? 'none' : news.author.id === group.chair ? 'wake' : 'quiet'
}

/** The chair has named a member, in a message or as a task's owner, so it goes on whatever had halted it. */
export function callOn(group: Group, id: string): void {
  if (id === group.chair || group.isEnding) return
  const { shutdown } = group.stateOf(id)
  group.note(id, { shutdown: shutdown === 'agreed' ? undefined : shutdown, awaitsApproval: false })
  // Mail alone continues one that is done, and one with nothing to read would only be queued for a moment.
  if (group.agent(id)?.status !== 'done') group.revive(id)
}

/** Notes who is owed an answer, so that one in plain text finds them. */
function noteAsking(group: Group, author: Author, to: Member | undefined, text: string): void {
  const asked = { post: group.room.stored.lastPost, isQuestion: /[?？؟]/.test(text) }
  const { askedBy } = group.stateOf(author.id)
  if (askedBy) group.note(author.id, { askedBy: to && { ...askedBy, [to.id]: undefined } })
  const readers = to ? [to] : asked.isQuestion ? group.members.filter(({ id }) => id !== author.id) : []
  for (const { id } of readers) {
    const owed = group.stateOf(id).askedBy
    if (asked.isQuestion || !owed?.[author.id]?.isQuestion)
      group.note(id, { askedBy: { ...owed, [author.id]: asked } })
  }
}

export function posted(
  group: Group,
  author: Author,
  to: Member | undefined,
  text: string,
  protocol?: string,
): void {
  if (author.origin === 'person') refuse(group.whyNothingNew)
  if (protocol)
    group.set({ protocolPosts: [...(group.state.protocolPosts ?? []), group.room.stored.lastPost] })
  noteAsking(group, author, to, text)
  if (author.id === group.chair) {
    // The same words are news again when they answer a new message.
    for (const { id } of to ? [to] : group.members) group.note(id, { lastWords: undefined })
    // The person posts from the chair's seat, so the chair is no recipient.
    if (author.origin === 'person')
      group.room.tell(
        group.chair,
        `The person wrote to ${to?.name ?? 'all members'}: ${JSON.stringify(text)}`,
        { wake: false, about: `person:${group.room.stored.lastPost}` },
      )
    return to && callOn(group, to.id)
  }
  group.note(author.id, { spoke: true, waitsFor: to?.id })
  group.set({ unheard: to?.id !== group.chair })
}

function follow(
  group: Group,
  author: Author,
  { type, approve }: ProtocolMessage,
  recipients: Member[],
): void {
  if (type === 'plan_approval_request') group.note(author.id, { awaitsApproval: true })
  if (type === 'shutdown_request') for (const { id } of recipients) group.note(id, { shutdown: 'asked' })
  if (type !== 'shutdown_response') return
  if (!group.stateOf(author.id).shutdown) throw new MusterError('not-asked')
  group.note(author.id, { shutdown: approve ? 'agreed' : undefined })
  if (!approve || group.isEnding) return
  group.room.log({ code: 'shut-down', params: { name: author.name } })
  const taken = allToChair(group, author.id)
  if (taken.length > 0)
    group.tellChair(
      `halted:${author.id}`,
      `${author.name} leaves you ${taken.map(labelOf).join(', ')}.`,
      false,
    )
}

/** Sends plain text or a protocol message to a member, the chair, or `*`. */
export function send(group: Group, author: Author, typed: string, text: string): Posted {
  const to = typed.trim() === '*' ? undefined : group.room.member(typed)
  const part = (id: string): 'chair' | 'member' => (id === group.chair ? 'chair' : 'member')
  const protocol = protocolOf(text, part(author.id), to ? part(to.id) : 'all')
  const sent = post(group.room, author, text, to, protocol?.type)
  if (group.isEnding && sent.recipients.length === 0) throw new MusterError('room-closed/closing')
  if (protocol) follow(group, author, protocol, sent.recipients)
  return sent
}
