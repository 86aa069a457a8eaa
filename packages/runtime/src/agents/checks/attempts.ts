import { detach } from '../../console.ts'
import { fromMuster } from '../../mail/letter.ts'
import type { Conversation } from '../conversation.ts'
import { isBeingChecked, type Outcome } from '../machine/state.ts'
import type { Notices } from '../notices.ts'
import type { AgentRecord } from '../record.ts'
import type { AgentStore } from '../store.ts'
import type { AgentTypes } from '../types.ts'
import type { Checks } from './checks.ts'
import { type CheckResult, wordFailure } from './result.ts'

const THEN =
  'end your turn with your whole result, which replaces your last one. Read a file again before you edit it.'

interface Needs {
  checks: Checks
  types: AgentTypes
  notices: Notices
  store: AgentStore
}

/** Runs the check of an agent that has ended its turn, and sends it back to work or lets it end. */
export class Attempts {
  readonly #needs: Needs
  readonly #running = new Map<string, AbortController>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  start(conversation: Conversation, agent: AgentRecord): void {
    const { id, name, policy } = agent
    const stop = new AbortController()
    this.#running.get(id)?.abort()
    this.#running.set(id, stop)
    detach(`the check of ${name}`, async () => {
      // One that the host's shutdown has stopped is run again at the next start.
      const result = await this.#needs.checks.run(id, policy.check ?? '', stop.signal).catch(() => undefined)
      if (this.#running.get(id) !== stop) return
      this.#running.delete(id)
      if (result)
        conversation.dispatch({ type: 'checked', id, outcome: this.#outcomeOf(conversation, agent, result) })
    })
  }

  /** To be called when an agent's status has changed. A stop or a message makes its check pointless. */
  stopIfOvertaken(agent: AgentRecord): void {
    if (isBeingChecked(agent)) return
    this.#running.get(agent.id)?.abort()
    this.#running.delete(agent.id)
  }

  /** Undefined if it has another attempt. */
  #outcomeOf(conversation: Conversation, agent: AgentRecord, result: CheckResult): Outcome | undefined {
    const { types, notices, store } = this.#needs
    const { command, verdict, exit = '', output = '' } = result
    if (verdict === 'passed') return { status: 'done' }
    if (verdict === 'not started')
      return { status: 'failed', reason: { code: 'check-not-started', params: { command, cause: output } } }
    const times = (agent.checkFailures ?? 0) + 1
    const left = types.of(agent).settings.maxCheckAttempts - times
    if (left <= 0)
      return { status: 'failed', reason: { code: 'check-failed', params: { command, exit, times } } }
    conversation.save(agent, { checkFailures: times })
    // A claim that the check has disproved must not reach the parent beside the answer that follows it.
    const said = store.said(agent.id)
    if (said) store.saveSaid(agent.id, { ...said, superseded: [] })
    const manner = {
      wake: true,
      alert: true,
      key: 'check',
      summary: `Its check failed (${exit}): ${command}`,
    }
    notices.send(fromMuster(agent.id, wordFailure(result, left, THEN), manner))
    return undefined
  }
}
