import { join } from 'node:path'
import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import { liesIn } from '../paths.ts'
import { type Change, type Changes, changesOf } from './changes.ts'
import { type Checkout, checkOut } from './checkout.ts'
import { WorkingCopy } from './copy.ts'
import { bodyOf, diffOf } from './diff.ts'
import { Journal } from './journal.ts'
import { folderOf, isUnder, parsePath } from './paths.ts'
import { type FileStep, planMerge, planUndo, seenSteps } from './plan.ts'
import { type State, Versions } from './versions.ts'
import { assertDirectory, type Worker, Workers } from './workers.ts'

function changeOf({ path, before, after }: FileStep): Change {
  if (!after) return { kind: 'deleted', path }
  return { kind: before ? 'changed' : 'added', path }
}

function parsePaths(copy: WorkingCopy, typed: readonly string[]): string[] {
  if (typed.length === 0) throw new MusterError('empty/paths')
  return [...new Set(typed.map((path) => parsePath(path, copy.view.roots)))]
}

/** Moves files between a worker's folder and its parent: checkout one way, merge the other. */
export class Exchange {
  readonly workers: Workers
  readonly #ledger: Ledger
  readonly #versions: Versions
  readonly #journal: Journal
  readonly #queues = new Map<string, Promise<unknown>>()

  /** `home` is Muster's own folder. */
  constructor(ledger: Ledger, presence: Presence, home: string) {
    this.workers = new Workers(ledger)
    this.#ledger = ledger
    this.#versions = new Versions(join(home, 'versions'))
    this.#journal = new Journal(ledger, presence, this.workers, this.#versions)
  }

  checkOut(worker: Worker, paths: readonly string[], signal?: AbortSignal): Promise<Checkout> {
    return this.#alone(worker.workspace, async () => {
      await this.workers.ensureFolder(worker)
      const copy = this.#copyOf(worker)
      const bases = new Map<string, State>()
      try {
        return await checkOut(copy, parsePaths(copy, paths), bases, signal)
      } finally {
        await this.#ledger.write(() =>
          bases.forEach((state, path) => this.workers.setBase(worker.id, path, state)),
        )
      }
    })
  }

  changes(worker: Worker): Changes {
    return changesOf(this.#copyOf(worker))
  }

  review(worker: Worker, paths?: readonly string[]): Promise<Changes & { diff: string }> {
    return this.#alone(worker.workspace, async () => {
      const copy = this.#copyOf(worker)
      const found = changesOf(copy, paths && parsePaths(copy, paths))
      return { ...found, diff: await diffOf(copy, found.changes) }
    })
  }

  /** As `review`, with no diff. */
  survey(worker: Worker): Promise<Changes & { mayUndo: boolean }> {
    return this.#alone(worker.workspace, async () => ({
      ...this.changes(worker),
      mayUndo: this.#journal.lastMerge(worker) !== undefined,
    }))
  }

  /** The diff of one file that `survey` lists. */
  diff(worker: Worker, path: string, wanted: number): Promise<string> {
    return this.#alone(worker.workspace, async () => {
      const copy = this.#copyOf(worker)
      if (changesOf(copy, parsePaths(copy, [path])).changes.some((change) => change.path === path))
        return bodyOf(copy, path, wanted)
      throw new MusterError('no-change', { path })
    })
  }

  merge(worker: Worker, typed?: readonly string[]): Promise<Changes> {
    return this.#alone(worker.workspace, async () => {
      const copy = this.#copyOf(worker)
      const paths = typed && parsePaths(copy, typed)
      const { changes, leftOut } = changesOf(copy, paths)
      const idle =
        paths?.filter((named) => named !== '' && !changes.some(({ path }) => isUnder(named, path))) ?? []
      if (idle.length > 0) {
        throw new MusterError('no-change/paths', { paths: idle })
      }
      if (changes.length === 0) return { changes, leftOut }
      const plan = await planMerge(copy, changes)
      await this.#journal.run(worker, plan)
      return { changes: seenSteps(plan).map(changeOf), leftOut }
    })
  }

  /** Takes back the worker's last merge; again, and the one before. */
  undo(worker: Worker): Promise<Change[]> {
    return this.#alone(worker.workspace, async () => {
      const merge = this.#journal.lastMerge(worker)
      if (!merge) throw new MusterError('no-merge', { name: worker.name })
      const plan = await planUndo(merge.plan, this.#versions)
      await this.#journal.run(worker, plan, merge)
      return plan.files.map(changeOf)
    })
  }

  /** Rolls back the merges that a crash cut short. */
  recover(): Promise<unknown> {
    return Promise.all(this.#journal.abandoned().map((workspace) => this.#alone(workspace, async () => {})))
  }

  #copyOf(worker: Worker): WorkingCopy {
    const { workers } = this
    assertDirectory(worker)
    const source = workers.viewOf(worker.parent, worker.workspace)
    return new WorkingCopy(
      folderOf(worker),
      workers.bases(worker),
      workers.links(worker),
      source,
      this.#versions,
    )
  }

  /** One job at a time in a workspace and those above or below it, so that none sees half a merge. */
  #alone<T>(workspace: string, job: () => Promise<T>): Promise<T> {
    const overlaps = ([other]: [string, unknown]) => liesIn(other, workspace) || liesIn(workspace, other)
    const before = Promise.all([...this.#queues].filter(overlaps).map(([, last]) => last))
    const result = before.then(() => this.#journal.settle(workspace)).then(job)
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#queues.get(workspace) === last && this.#queues.delete(workspace),
    )
    this.#queues.set(workspace, last)
    return result
  }
}
