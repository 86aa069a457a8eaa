import type { SessionInfo } from '@dsh-muster/runtime'
import { opened, type Room, type RoomAction, type Rules } from '@dsh-muster/runtime/rooms'
import { boardChanged } from './board-changes.ts'
import { Group } from './group.ts'
import type { Groups } from './groups.ts'
import { attention, posted } from './messages.ts'
import { brakeOnChatter } from './pause.ts'
import { postsOf } from './protocol.ts'
import { addMember, removeMember, whyNotAdd, whyNotRemove } from './roster.ts'
import { readTranscript } from './transcript.ts'

/** A group keeps everything for its transcript; its token budget bounds how much that is. */
const ALL = 2 ** 31

function actionsIn(group: Group, maxMembers: number): RoomAction[] | undefined {
  if (group.muster.agents.ownerOf(group.chair) === 'elsewhere') return undefined
  // A close that could not write its transcript is asked for again.
  if (group.whyNothingNew) return ['close']
  const actions: RoomAction[] = [
    'post',
    'addTask',
    group.room.stored.state === 'open' ? 'pause' : 'resume',
    'budget',
    'close',
  ]
  return whyNotAdd(group, group.members.length, maxMembers) ? actions : [...actions, 'addMember']
}

export function groupRules(groups: Groups): Rules {
  const { muster, settings } = groups
  const group = (room: Room): Group => new Group(muster, room)
  // The agents of a chair that this host does not hold are read from the ledger, so once for all its members.
  const known = new WeakMap<Room, Group>()
  const toRead = (room: Room): Group => known.get(room) ?? (known.set(room, group(room)).get(room) as Group)
  async function asChair(chair: string, work: (session: SessionInfo) => Promise<unknown>): Promise<void> {
    await work(await opened(muster.host.sessions, chair))
    muster.agents.personSpoke(chair)
  }
  const { maxMessageChars, maxMessagesWithoutProgress } = settings
  return {
    limits: { maxMessageChars, busRetention: ALL, timelineRetention: ALL, taskRetention: ALL },
    // As messages they show in `/agents mail`, where a person can withdraw one.
    letterKind: 'message',
    admits(room) {
      brakeOnChatter(group(room), maxMessagesWithoutProgress)
      return true
    },
    attention: (room, member, news) => attention(group(room), member, news),
    statusOf(room, { id }) {
      const agent = toRead(room).agent(id)
      if (agent) return { status: agent.status, reason: agent.reason, tokens: agent.spent }
      return { status: muster.host.sessions.isRunning(id) ? 'running' : 'idle' }
    },
    prepare: (room) => void muster.agents.take(room.stored.owner),
    posted(room, author, ...post) {
      if (author.origin === 'person') muster.agents.personSpoke(room.stored.owner)
      posted(group(room), author, ...post)
    },
    boardChanged: (room, ...change) => boardChanged(group(room), ...change),
    formerNames: (room) => group(room).state.leavers ?? [],
    actions: (room) => actionsIn(group(room), settings.maxMembers),
    whyNotRemove: (room, _viewer, member) => whyNotRemove(group(room), member),
    removeMember: ({ session }, member) =>
      asChair(session, (chair) => removeMember(groups, chair, member, 'person')),
    group: {
      posts: (room) => postsOf(group(room)),
      transcript: (room) => readTranscript(group(room)),
      addMember: (id, member) =>
        asChair(id, (chair) => addMember(groups, chair, member, undefined, 'person')),
      updateTask: (chair, task, update) => groups.updateForPerson(chair, task, update),
      completeTask: (chair, task) => groups.completeForPerson(chair, task),
      pause: (chair) => groups.pause(chair, 'person'),
      resume: (chair, budget) => groups.resume(chair, 'person', budget),
      close: (chair) => groups.closeFor(chair, { code: 'closed-by-person' }, false),
      details(room) {
        const { state, tokens } = toRead(room)
        const { goal, stopWhen, budget, transcript } = state
        return { goal, stopWhen, tokens, budget, transcript }
      },
    },
  }
}
