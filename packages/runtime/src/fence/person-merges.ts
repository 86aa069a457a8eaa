import { isActive } from '../agents/machine/state.ts'
import type { AgentRecord } from '../agents/record.ts'
import { isMusterError, MusterError } from '../errors.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Muster } from '../muster.ts'
import type { Refusal } from '../phrases/errors.ts'
import type { Choice, Diff, Review } from '../phrases/review.ts'
import { listOf, plural, quoted } from '../text.ts'
import type { AgentChecks } from './check/agent-checks.ts'
import type { Exchange } from './exchange.ts'
import { type MayWrite, outsideSandbox, stillAtWork } from './gates.ts'
import type { Merged } from './merge/checked.ts'
import type { Worker } from './workers.ts'

const FILES_NAMED = 20

/** What a page needs to follow a worker's changes without reading them. */
export interface ReviewState {
  /** Changes when Muster knows that the review has. */
  revision: string
  isMerging: boolean
  /** Why the last merge of the review with this stamp did not pass its check. The person may have left meanwhile. */
  failure?: { stamp: string; phrase: Refusal }
}

/** A person's way to a worker's changes, under the rules that bind its parent. The parent is told at its next step. */
export class PersonMerges {
  readonly #muster: Muster
  readonly #exchange: Exchange
  readonly #mayWrite: MayWrite
  readonly #checks: AgentChecks
  /** By worker. A merge goes on when the page is closed during its check. */
  readonly #underWay = new Map<string, AbortController>()
  readonly #failures = new Map<string, ReviewState['failure']>()

  constructor(muster: Muster, exchange: Exchange, mayWrite: MayWrite, checks: AgentChecks) {
    this.#checks = checks
    this.#muster = muster
    this.#exchange = exchange
    this.#mayWrite = mayWrite
  }

  /** Undefined for an agent that has no folder. */
  stateOf(id: string): ReviewState | undefined {
    const worker = this.#exchange.workers.get(id)
    if (!worker) return undefined
    const revision = this.#exchange.revisionOf(worker)
    return { revision, isMerging: this.#underWay.has(id), failure: this.#failures.get(id) }
  }

  review(id: string): Promise<Review> {
    return this.#exchange.show(this.#worker(id))
  }

  diff(id: string, path: string): Promise<Diff> {
    return this.#exchange.diff(this.#worker(id), path)
  }

  /** The agent's tree must be held by this host. */
  async merge(agent: AgentRecord, choice: Choice, force = false): Promise<Merged> {
    const { id, root } = agent
    const worker = await this.#writable(agent)
    if (this.#underWay.has(id)) throw new MusterError('merge-under-way/here')
    const stop = new AbortController()
    this.#underWay.set(id, stop)
    this.#failures.delete(id)
    this.#muster.agents.showAnew(id)
    try {
      const merged = await this.#exchange.merge(worker, {
        choice,
        mayLeaveDirectory: this.#mayWrite(root, worker.top),
        check: force ? undefined : this.#checks.inTrial(stop.signal),
        signal: stop.signal,
      })
      const kept = choice.files.filter(({ side }) => side === 'ours').map(({ path }) => quoted(path))
      const remark =
        kept.length > 0
          ? `They settled the conflicts in ${listOf(kept, FILES_NAMED)} against the worker.`
          : ''
      this.#tellParent(agent, 'merged the changes of', merged.changes.length, remark)
      return merged
    } catch (error) {
      if (isMusterError(error) && error.code.startsWith('check-'))
        this.#failures.set(id, { stamp: choice.stamp, phrase: error.phrase })
      throw error
    } finally {
      this.#underWay.delete(id)
      this.#muster.agents.showAnew(id)
    }
  }

  /** Ends a merge that has not begun to write. */
  stop(id: string): void {
    this.#underWay.get(id)?.abort(new MusterError('merge-stopped'))
  }

  /** `stamp` is that of the undo that was shown. Returns how many files were restored. */
  async undo(agent: AgentRecord, stamp: string): Promise<number> {
    const worker = await this.#writable(agent)
    const mayLeaveDirectory = this.#mayWrite(agent.root, worker.top)
    const { length } = await this.#exchange.undo(worker, { stamp, mayLeaveDirectory })
    this.#tellParent(agent, 'undid the merge of', length)
    return length
  }

  /** `stamp` is that of the review, if one was shown. Returns how many changes were dropped. */
  async discard(agent: AgentRecord, stamp?: string): Promise<number> {
    if (isActive(agent)) throw stillAtWork(agent.name)
    const count = await this.#exchange.discard(this.#worker(agent.id), stamp)
    this.#tellParent(agent, 'discarded the changes of', count)
    return count
  }

  async #writable(agent: AgentRecord): Promise<Worker> {
    const worker = this.#worker(agent.id)
    // Only a loaded conversation has a permission mode.
    await this.#muster.host.sessions.open(agent.root)
    if (!this.#mayWrite(agent.root) || !this.#mayWrite(agent.parent)) throw new MusterError('read-only/panel')
    if (!this.#mayWrite(agent.root, worker.workspace)) throw outsideSandbox(worker)
    if (isActive(agent)) throw stillAtWork(agent.name)
    return worker
  }

  #tellParent({ parent, name }: AgentRecord, deed: string, files: number, remark = ''): void {
    if (files === 0 && !remark) return
    const { ledger, mail } = this.#muster
    const summary = `A person ${deed} ${JSON.stringify(name)} (${plural(files, 'file')}).`
    ledger.record(() => mail.post(fromMuster(parent, `${summary}\n${remark}`.trim(), { summary })))
  }

  #worker(id: string): Worker {
    const worker = this.#exchange.workers.get(id)
    if (!worker) throw new MusterError('no-folder')
    return worker
  }
}
