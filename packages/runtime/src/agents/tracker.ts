import type { Call, CallOutcome } from '../host/calls.ts'
import type { Reply, TurnEnd } from '../host/events.ts'
import type { Jobs } from '../host/jobs.ts'
import type { ModelRequest, RequestWatcher } from '../host/requests.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Reason } from '../phrases/reasons.ts'
import type { Conversation } from './conversation.ts'
import type { Notices } from './notices.ts'
import type { Ownership } from './ownership.ts'
import { commandLineOf } from './commands.ts'
import { KILLED, openCall, tallyCall, tallyRequest } from './receipt.ts'
import { type AgentRecord, amend } from './record.ts'
import type { Prices } from './spending/prices.ts'
import type { AgentStore } from './store.ts'
import { Turn } from './turn.ts'
import type { AgentTypes } from './types.ts'

interface Needs {
  ownership: Ownership
  store: AgentStore
  types: AgentTypes
  notices: Notices
  delivery: Delivery
  jobs: Jobs
  prices: Prices
  /** Called about once a second while a reply streams in. */
  streaming: (agent: AgentRecord) => void
}

const mayHaveWritten = ({ tool, wrote, exit }: CallOutcome): boolean =>
  Boolean(wrote?.length) || exit !== undefined || tool === 'workspace_checkout' || tool === 'workspace_merge'

/** Follows what agents do in their turns, for their answers, receipts, brakes and progress lines. */
export class Tracker {
  readonly #needs: Needs
  readonly #turns = new Map<string, Turn>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  turnOf(id: string): Turn | undefined {
    return this.#turns.get(id)
  }

  begin(agent: AgentRecord, discardAnswer: boolean): void {
    if (discardAnswer) amend(agent, { hasNewAnswer: false })
    this.#turns.set(agent.id, new Turn(agent.hasNewAnswer ? this.#needs.store.said(agent.id) : undefined))
  }

  close(agent: AgentRecord): void {
    const turn = this.#turns.get(agent.id)
    if (turn?.streamed.text || turn?.streamed.reasoning) this.#saveAnswer(agent, turn)
    this.awaitedCommands(agent.id)
    for (const { line } of turn?.jobs.values() ?? []) line.exit = KILLED
    this.#turns.delete(agent.id)
  }

  /** How a turn ended by what was seen of it, and why its last reply is no answer. */
  judge(agent: AgentRecord, end: TurnEnd | undefined): { end?: TurnEnd; whyNoAnswer?: Reason } {
    const turn = this.#turns.get(agent.id)
    // The host calls a whole turn cut off even if a complete reply followed.
    const recovered = end?.kind === 'failed' && end.reason.code === 'cut-off' && !turn?.cutOff
    return {
      end: recovered ? { kind: 'completed' } : end,
      whyNoAnswer: this.#needs.types.of(agent).mayEndSilently ? undefined : turn?.whyNoAnswer,
    }
  }

  watchRequest({ session: id, model, purpose }: ModelRequest): RequestWatcher | undefined {
    return this.#inTurn(id, (conversation, agent, turn) => {
      // What a failed request sent is kept until its retry sends something.
      const streamed = { text: '', reasoning: '' }
      return {
        output: (text, source) => {
          const lastSecond = Math.floor(agent.activeAt / 1000)
          amend(agent, { activeAt: Date.now() })
          if (Math.floor(agent.activeAt / 1000) > lastSecond) this.#needs.streaming(agent)
          if (purpose !== 'step' || source === 'call') return
          streamed[source] += text
          turn.streamed = streamed
        },
        ended: (outcome) => {
          if (purpose === 'step') turn.cutOff = outcome.cutOff
          const tokens = tallyRequest(agent.tally, model, outcome, this.#needs.prices)
          for (const each of conversation.lineage(id)) conversation.save(each, { spent: each.spent + tokens })
        },
      }
    })
  }

  /** The background commands that the agent should be woken for. It brings their lines in the receipt up to date. */
  awaitedCommands(id: string): string[] {
    const jobs = this.#turns.get(id)?.jobs ?? new Map<string, never>()
    for (const [job, { line }] of jobs) {
      const exit = this.#needs.jobs.exitOf(id, job)
      if (exit === undefined) continue
      line.exit = exit
      jobs.delete(job)
    }
    return [...jobs.values()].flatMap(({ line, isOverdue }) => (isOverdue ? [] : [line.command]))
  }

  replied(id: string, reply: Reply): void {
    const { types, notices, delivery } = this.#needs
    this.#inTurn(id, (conversation, agent, turn) => {
      const awaitsMore = (): boolean =>
        this.awaitedCommands(id).length > 0 ||
        conversation.active.some(({ parent }) => parent === id) ||
        delivery.due(id).some(({ kind, wake }) => kind === 'notice' && wake)
      turn.replied(reply, reply.calls.length === 0 && !awaitsMore())
      if (reply.text || reply.calls.length === 0) this.#saveAnswer(agent, turn)
      const { autoReport, reportThrottleMs } = types.of(agent).settings
      const due = performance.now() - turn.progressAt >= reportThrottleMs
      if (!autoReport || !due || !agent.managed || agent.oneShot || reply.calls.length === 0) return
      if (reply.text.trim() === '') return
      turn.progressAt = performance.now()
      notices.sendProgress(conversation, agent, reply.text)
    })
  }

  /** Returns whether Muster takes the report in place of the host. */
  reported(id: string, text: string): boolean {
    const { types, notices } = this.#needs
    const taken = this.#inTurn(id, (conversation, agent, turn) => {
      turn.reported(text)
      this.#saveAnswer(agent, turn)
      if (agent.managed && types.of(agent).settings.autoReport)
        notices.sendProgress(conversation, agent, text)
      return agent.managed
    })
    return taken ?? false
  }

  callStarted(id: string, call: Call): void {
    this.#inTurn(id, (conversation, agent, turn) => {
      turn.calls.set(call.id, call)
      openCall(agent.tally, call)
      conversation.save(agent, { activeAt: Date.now() })
    })
  }

  callEnded(id: string, outcome: CallOutcome): void {
    const conversation = this.#needs.ownership.conversationOf(id)
    const [turn, line] = [this.#turns.get(id), commandLineOf(outcome)]
    turn?.calls.delete(outcome.id)
    turn?.repeats.add(outcome)
    if (outcome.job && line) turn?.jobs.set(outcome.job, { line, isOverdue: false })
    // A one-shot child is never listed, so its work goes on the receipt of the agent that called it.
    for (const each of conversation?.lineage(id) ?? []) {
      tallyCall(each.tally, outcome, line)
      if (each.lastCheck?.files === 'unchanged' && mayHaveWritten(outcome))
        each.lastCheck.files = 'may have changed'
      conversation?.save(each, { activeAt: Date.now() })
      if (!each.oneShot) break
    }
  }

  #saveAnswer(agent: AgentRecord, turn: Turn): void {
    if (!turn.answer) return
    amend(agent, { hasNewAnswer: true, hasWholeAnswer: undefined })
    this.#needs.store.saveSaid(agent.id, turn.said)
  }

  #inTurn<T>(
    id: string,
    work: (conversation: Conversation, agent: AgentRecord, turn: Turn) => T,
  ): T | undefined {
    const turn = this.#turns.get(id)
    const conversation = this.#needs.ownership.conversationOf(id)
    return turn && conversation && work(conversation, conversation.require(id), turn)
  }
}
