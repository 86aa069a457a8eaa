import type { Context } from '@deepseek-ai/cordis'
import { type Muster, musterPath, wordReason } from '@dsh-muster/runtime'
import { isActive, Workers, workOf } from '@dsh-muster/runtime/offline'
import { isFinished, tasksOf } from '@dsh-muster/runtime/rooms'
import { ScriptedRoot } from '@dsh-muster/runtime/scripted'
import { quoted } from '@dsh-muster/runtime/text'
import type { AgentFacts, Facts, RoomFacts } from '../outcome/facts.ts'
import type { Run, Runs } from '../runs.ts'

const GROUP_ROW = 'group-work'

/** A run in the host that owns it. */
export class LiveRun {
  readonly muster: Muster
  readonly conversation: ScriptedRoot
  isChecking = false
  readonly #runs: Runs
  readonly #workers: Workers
  #record: Run

  constructor(ctx: Context, muster: Muster, runs: Runs, record: Run) {
    this.muster = muster
    this.conversation = new ScriptedRoot(ctx, muster.host.sessions, record.root)
    this.#runs = runs
    this.#workers = new Workers(muster.ledger, musterPath())
    this.#record = record
  }

  get record(): Readonly<Run> {
    return this.#record
  }

  get root(): string {
    return this.#record.root
  }

  /** Stores these fields, and `also` in the same transaction. */
  save(fields: Partial<Run>, also?: () => void): void {
    const record = (this.#record = { ...this.#record, ...fields })
    this.muster.ledger.record(() => {
      this.#runs.put(record)
      also?.()
    })
  }

  get rooms(): RoomFacts[] {
    return this.muster.rooms.of(this.root, 'group').map((room) => ({
      id: room.id,
      name: room.name,
      state: room.stored.state,
      reason: room.stored.reason ?? undefined,
      openTasks: tasksOf(room)
        .filter((task) => !isFinished(task))
        .map(({ id, title, status }) => ({ id, title, status })),
    }))
  }

  get facts(): Facts {
    const { agents, notifier } = this.muster
    const { prices, notifyCommands: commands } = agents.conversations
    const { root, usage, checks, unanswered, dismissed } = this.#record
    return {
      activity: this.#activity,
      ceiling: agents.views.ceiling(root),
      isOutOfWakes: agents.conversations.isOutOfWakes(root),
      agents: this.#agents,
      rooms: this.rooms,
      jobs: this.muster.host.jobs.running(root).map(({ id, label }) => ({ id, label })),
      openGoal: this.conversation.openGoal,
      checks,
      unanswered,
      dismissed,
      tokens: prices.tokens(usage),
      cost: prices.cost(usage)?.amounts ?? null,
      notify: commands.length > 0 ? { commands, situation: notifier.situationOf(root) } : undefined,
    }
  }

  /** With the root's last turn, which takes a pass over its log. */
  get finalFacts(): Facts {
    return { ...this.facts, activity: '', lastTurn: this.conversation.lastTurn }
  }

  get #activity(): string {
    const { agents, host } = this.muster
    const waits = agents.conversations.whyRootWaits(this.root)
    if (this.isChecking) return `the check ${quoted(this.#record.check ?? '')} is running`
    if (waits) return `the root waits ${wordReason(waits)}`
    if (host.sessions.isRunning(this.root)) return 'the root is working'
    return agents.view(this.root).active.length > 0 ? 'the root waits for its agents' : ''
  }

  get #agents(): AgentFacts[] {
    const { views, conversations } = this.muster.agents
    const rooms = this.muster.rooms.of(this.root, 'group')
    return this.muster.agents.view(this.root).records.map((agent) => {
      const { id, name, parent, status, reason, createdAt, since, tally } = agent
      const worker = this.#workers.get(id)
      return {
        id,
        name,
        parent: parent === this.root ? null : parent,
        status,
        reason,
        activity: views.activity(agent),
        work: worker && !isActive(agent) ? workOf(worker) : undefined,
        copy: worker && { folder: worker.folder, files: worker.work.files },
        wasRemoved: agent.row === GROUP_ROW && parent === this.root && !rooms.some((room) => room.has(id)),
        createdAt,
        since,
        tokens: conversations.prices.tokens(tally.usage),
        cost: views.cost(agent)?.amounts ?? null,
        receipt: views.receipt(agent),
      }
    })
  }
}
