import { isActive } from '../agents/machine/state.ts'
import type { AgentRecord } from '../agents/record.ts'
import { MusterError } from '../errors.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Muster } from '../muster.ts'
import { plural } from '../text.ts'
import type { AgentChecks } from './check/agent-checks.ts'
import type { Exchange } from './exchange.ts'
import { type MayWrite, outsideSandbox, stillAtWork } from './gates.ts'
import type { Changes } from './merge/changes.ts'
import type { Merged } from './merge/checked.ts'
import type { Worker } from './workers.ts'

/** A person's merge goes on when the page is closed during its check. */
const NEVER = new AbortController().signal

/** A person's way to a worker's changes, under the rules that bind its parent. */
export class PersonMerges {
  readonly #muster: Muster
  readonly #exchange: Exchange
  readonly #mayWrite: MayWrite
  readonly #checks: AgentChecks

  constructor(muster: Muster, exchange: Exchange, mayWrite: MayWrite, checks: AgentChecks) {
    this.#checks = checks
    this.#muster = muster
    this.#exchange = exchange
    this.#mayWrite = mayWrite
  }

  changes(id: string): Promise<Changes & { mayUndo: boolean }> {
    return this.#exchange.survey(this.#worker(id))
  }

  diff(id: string, path: string): Promise<string> {
    return this.#exchange.diff(this.#worker(id), path)
  }

  /** The agent's tree must be held by this host. Its parent is told at its next step. */
  async merge(
    agent: AgentRecord,
    { undo = false, force = false },
  ): Promise<Pick<Merged, 'changes' | 'check'>> {
    const { host } = this.#muster
    const worker = this.#worker(agent.id)
    // Only a loaded conversation has a permission mode.
    await host.sessions.open(agent.root)
    if (!this.#mayWrite(agent.root) || !this.#mayWrite(agent.parent)) throw new MusterError('read-only/panel')
    if (!this.#mayWrite(agent.root, worker.workspace)) throw outsideSandbox(worker)
    if (isActive(agent)) throw stillAtWork(agent.name)

    const options = {
      mayLeaveDirectory: this.#mayWrite(agent.root, worker.top),
      check: force ? undefined : this.#checks.inTrial(NEVER),
    }
    const { changes, check } = undo
      ? { changes: await this.#exchange.undo(worker) }
      : await this.#exchange.merge(worker, options)
    if (changes.length > 0)
      this.#tellParent(agent, undo ? 'undid the merge of' : 'merged the changes of', changes.length)
    return { changes, check }
  }

  /** Returns how many changes were dropped. */
  async discard(agent: AgentRecord): Promise<number> {
    if (isActive(agent)) throw stillAtWork(agent.name)
    const count = await this.#exchange.discard(this.#worker(agent.id))
    if (count > 0) this.#tellParent(agent, 'discarded the changes of', count)
    return count
  }

  #tellParent({ parent, name }: AgentRecord, deed: string, files: number): void {
    const { ledger, mail } = this.#muster
    const summary = `A person ${deed} ${JSON.stringify(name)} (${plural(files, 'file')}).`
    ledger.record(() => mail.post(fromMuster(parent, summary)))
  }

  #worker(id: string): Worker {
    const worker = this.#exchange.workers.get(id)
    if (!worker) throw new MusterError('no-folder')
    return worker
  }
}
