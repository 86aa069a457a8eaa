import type { Muster } from '@dsh-muster/runtime'
import type { Room, Rules } from '@dsh-muster/runtime/rooms'
import type { GroupSettings } from '../settings.ts'
import { Group } from './group.ts'
import { attention, posted } from './messages.ts'
import { brakeOnChatter } from './pause.ts'
import { boardChanged } from './supervise.ts'

/** A group keeps everything for its transcript; its token budget bounds how much that is. */
const ALL = 2 ** 31

type Controls = Omit<NonNullable<Rules['group']>, 'details'>

export function groupRules(muster: Muster, settings: GroupSettings, controls: Controls): Rules {
  const group = (room: Room): Group => new Group(muster, room)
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
      const agent = group(room).agent(id)
      if (agent) return { status: agent.status, reason: agent.reason, tokens: agent.spent }
      return { status: muster.host.sessions.isRunning(id) ? 'running' : 'idle' }
    },
    prepare: (room) => void muster.agents.take(room.stored.owner),
    posted(room, author, ...post) {
      if (author.origin === 'person') muster.agents.personSpoke(room.stored.owner)
      posted(group(room), author, ...post)
    },
    boardChanged: (room, ...change) => boardChanged(group(room), ...change),
    group: {
      ...controls,
      details(room) {
        const { state, tokens } = group(room)
        const { goal, stopWhen, budget, transcript } = state
        return { goal, stopWhen, tokens, budget, transcript }
      },
    },
  }
}
