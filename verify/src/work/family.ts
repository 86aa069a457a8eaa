import { nameKey } from '@dsh-muster/runtime/text'
import type { Agent } from '../log/agent.ts'
import type { Room } from '../log/traces.ts'

/** The id of the conversation whose rooms an agent's calls concern. */
export const chairOf = ({ id, header, isWorker, activity }: Agent): string =>
  (isWorker && activity.memberName && header.parentSession) || id

/** Relates the agents of a run to each other, which no single log can. */
export class Family {
  readonly agents: Agent[]
  readonly #byId: Map<string, Agent>
  readonly #children: Map<string | null | undefined, Agent[]>

  constructor(agents: Agent[]) {
    this.agents = agents
    this.#byId = new Map(agents.map((agent) => [agent.id, agent]))
    const workers = agents.filter(({ isWorker }) => isWorker)
    this.#children = Map.groupBy(workers, ({ header }) => header.parentSession)
  }

  get(id: string | null | undefined): Agent | undefined {
    return this.#byId.get(id ?? '')
  }

  childrenOf({ id }: Agent): Agent[] {
    return this.#children.get(id) ?? []
  }

  /** The nearest agent below `caller` that has this id, label or folder. */
  named(caller: Agent, typed: string): Agent | undefined {
    const key = nameKey(typed).replace(/[/\\]$/, '')
    const below = new Set(this.childrenOf(caller))
    for (const agent of below) {
      const { label, folder } = agent.activity
      const names = [agent.id, label, folder, folder?.split(/[/\\]/).at(-1)]
      if (names.some((name) => name !== undefined && nameKey(name) === key)) return agent
      for (const child of this.childrenOf(agent)) below.add(child)
    }
    return undefined
  }

  /** The room that an agent is a member of, or that it chaired at that time. A chair has one open at a time. */
  roomOf(agent: Agent, at = Infinity): Room | undefined {
    const chair = chairOf(agent)
    const time = chair === agent.id ? at : (agent.header.createdAt ?? at)
    return this.get(chair)?.activity.traces.rooms.findLast(({ openedAt }) => openedAt <= time)
  }

  member(chair: Agent, room: Room, name: string): Agent | undefined {
    return this.childrenOf(chair).find(
      (child) => child.activity.memberName === name && this.roomOf(child) === room,
    )
  }

  /** For an agent that was told of no folder: whether it is a member that was meant to work in the workspace itself. */
  sharesWorkspace(agent: Agent): boolean {
    const { memberName } = agent.activity
    return memberName !== undefined && this.roomOf(agent)?.fenced.includes(memberName) === false
  }
}
