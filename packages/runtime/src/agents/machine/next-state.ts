import type { Reason } from '../../phrases/reasons.ts'
import { type AgentState, type Effect, isActive, type State, type Status, workedMs } from './state.ts'

const HISTORY_LENGTH = 24

/** Only the queue leads to `running`, and only the queue leads out of an ending. */
function isLegal(from: AgentState, to: Status): boolean {
  if (to === 'running') return from.status === 'queued'
  return isActive(from) || to === 'queued' || (from.status === 'paused' && to === 'stopped')
}

/** The next state while a transition builds it. The state that it starts from is never changed. */
export class NextState {
  readonly agents: Map<string, AgentState>
  readonly effects: Effect[] = []
  readonly at: number

  constructor(state: State, at: number) {
    this.agents = new Map(state)
    this.at = at
  }

  get active(): AgentState[] {
    return [...this.agents.values()].filter(isActive)
  }

  get(id: string): AgentState {
    const agent = this.agents.get(id)
    if (!agent) throw new Error(`There is no agent ${id} in this conversation`)
    return agent
  }

  set(id: string, fields: Partial<Omit<AgentState, 'status'>>): void {
    this.agents.set(id, { ...this.get(id), ...fields })
  }

  /** The one place where a status changes. */
  move(id: string, status: Status, reason?: Reason): void {
    const agent = this.get(id)
    if (!isLegal(agent, status)) throw new Error(`An agent that is ${agent.status} cannot become ${status}`)
    const history: AgentState['history'] = [...agent.history.slice(1 - HISTORY_LENGTH), [this.at, status]]
    this.agents.delete(id)
    this.agents.set(id, {
      ...agent,
      status,
      reason,
      history,
      since: this.at,
      workedMs: workedMs(agent, this.at),
    })
  }

  emit(effect: Effect): void {
    this.effects.push(effect)
  }

  hasActiveChild(id: string): boolean {
    return this.active.some(({ parent }) => parent === id)
  }

  isBelow({ parent }: AgentState, ancestor: string): boolean {
    const above = this.agents.get(parent)
    return parent === ancestor || (above !== undefined && this.isBelow(above, ancestor))
  }
}
