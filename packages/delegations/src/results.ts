import { createRequire } from 'node:module'
import { type Archive, inFlight, type Run } from '@dsh-muster/delegation-core'
import {
  type AgentRecord,
  detach,
  formatReceipt,
  type Muster,
  musterPath,
  type SessionInfo,
  wordReason,
} from '@dsh-muster/runtime'
import { ROW } from './config.ts'
import type * as Archives from './archive.ts'

/** What the ledger keeps for a run: enough to write its file again. */
export interface RunData {
  directory: string
  agent: string
  prompt: string
  /** The time that it had worked at its last ending, so that a continued run has a whole timeout. */
  workedBefore: number
}

export const dataOf = ({ data }: AgentRecord): RunData => data as RunData

const time = (ms: number): string => new Date(ms).toISOString()

/** Its parsers would slow every boot. They are required, not imported, since a save cannot wait. */
function archiveAt(id: string, directory: string): Archive {
  const archives = createRequire(import.meta.url)('./archive.js') as typeof Archives
  return new archives.Archive(musterPath(ROW), { id, directory })
}

/** Keeps each run's file in step with the runtime, which decides its status. */
export class Results {
  readonly #muster: Muster

  constructor(muster: Muster) {
    this.#muster = muster
  }

  /** The working folder of the caller's root conversation, and that conversation's archive. */
  locate(caller: SessionInfo): { directory: string; archive: Archive } {
    const root = this.#muster.agents.rootOf(caller)
    const directory = (this.#muster.host.sessions.info(root) ?? caller).cwd ?? ''
    return { directory, archive: archiveAt(root, directory) }
  }

  save(agent: AgentRecord): void {
    const archive = archiveAt(agent.root, dataOf(agent).directory)
    const saved = archive.find(agent.name)
    if (saved?.status !== agent.status) archive.save(this.#runOf(agent, saved))
  }

  /** The caller's archive, and the means to bring a file up to date that a failed write or a crash left behind. */
  async open(caller: SessionInfo): Promise<{ archive: Archive; current: (saved: Run) => Run }> {
    const tree = await this.#muster.agents.tree(caller, 'read')
    const current = (saved: Run): Run => {
      const agent = tree.get(saved.session ?? '')
      if (!agent) {
        return inFlight(saved)
          ? { ...saved, status: 'interrupted', reason: 'the ledger has no record of it' }
          : saved
      }
      if (agent.status === saved.status) return saved
      // A run that another host is working on is that host's to save.
      if (this.#muster.agents.get(agent.id)) detach(`saving ${saved.id}`, () => this.save(agent))
      return this.#runOf(agent, saved)
    }
    return { archive: this.locate(caller).archive, current }
  }

  #runOf(agent: AgentRecord, saved: Run | undefined): Run {
    const { agents } = this.#muster
    const { id: session, name: id, parent, status, reason, since } = agent
    const run: Run = {
      id,
      agent: dataOf(agent).agent,
      status,
      reason: wordReason(reason),
      createdAt: time(agent.createdAt),
      startedAt: saved?.startedAt ?? (status === 'running' ? time(since) : undefined),
      parent,
      session,
      prompt: dataOf(agent).prompt,
      result: saved?.result ?? '',
    }
    if (inFlight(run)) return run
    const { text, receipt } = agents.views.result(agent, 0, Infinity)
    return { ...run, endedAt: time(since), receipt: formatReceipt(receipt), result: text }
  }
}
