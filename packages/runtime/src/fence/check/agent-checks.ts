import { realpathSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { CheckHooks } from '../../agents/checks/checks.ts'
import type { AgentRecord } from '../../agents/record.ts'
import { runFenced } from '../../host/confine/shell.ts'
import { allowsWrite } from '../../host/permissions.ts'
import type { Command, CommandResult, Sandbox } from '../../host/shell.ts'
import type { Muster } from '../../muster.ts'
import { fromWorkspace } from '../../paths.ts'
import { readProjectFile } from '../copy/project-file.ts'
import type { Exchange } from '../exchange.ts'
import type { Change } from '../merge/changes.ts'
import type { FileReceipts } from '../receipts.ts'
import { scopeOf } from '../scope.ts'
import { changedBetween, type Snapshot, snapshotOf } from '../snapshot.ts'
import type { Worker } from '../workers.ts'
import type { RunInTrial } from './merge-check.ts'
import { testsAmong } from './tests.ts'
import { digestOf, type Identity } from './verdicts.ts'

/** Runs checks in copies, and finds out what has happened to the files that a check has judged. */
export class AgentChecks implements CheckHooks {
  readonly #ctx: Context
  readonly #muster: Muster
  readonly #exchange: Exchange
  readonly #receipts: FileReceipts
  /** By agent with a check and no copy, its directory before it first wrote there. */
  readonly #before = new Map<string, Promise<Snapshot | undefined>>()
  /** By worker, what its files were when the project's check began, from its passing until the look that follows. */
  readonly #passed = new Map<string, Identity>()

  constructor(ctx: Context, muster: Muster, exchange: Exchange, receipts: FileReceipts) {
    this.#ctx = ctx
    this.#muster = muster
    this.#exchange = exchange
    this.#receipts = receipts
  }

  runFenced(
    agent: AgentRecord,
    sandbox: Sandbox | undefined,
    command: Command,
  ): Promise<CommandResult> | undefined {
    const worker = this.#exchange.workers.get(agent.id)
    return worker && this.#receipts.around(agent.id, () => this.#runInCopy(worker, sandbox, command))
  }

  inTrial(stop: AbortSignal): RunInTrial {
    return (trial, command) => {
      const scope = scopeOf(this.#exchange, trial, trial.workspace, true)
      return this.#muster.agents.checks.runIn((each) => runFenced(this.#ctx, scope, each), command, stop)
    }
  }

  async beforeWrite(id: string): Promise<void> {
    const { agents } = this.#muster
    const agent = agents.get(id)
    if (agent && !this.#before.has(id) && !this.#exchange.workers.get(id) && agents.isChecked(agent))
      this.#before.set(
        id,
        this.#snapshot(agent).catch(() => undefined),
      )
    await this.#before.get(id)
  }

  forget(id: string): void {
    this.#before.delete(id)
    this.#passed.delete(id)
  }

  async look(agent: AgentRecord, command: string): ReturnType<CheckHooks['look']> {
    const worker = this.#exchange.workers.get(agent.id)
    if (worker) return { fingerprint: await this.#lookInCopy(worker, command) }
    const directory = this.#directoryOf(agent)
    const [before, now] = [await this.#before.get(agent.id), await this.#snapshot(agent, directory)]
    const changed = before && now ? await changedBetween(before, now) : []
    const changes = changed.map((path): Change => ({
      path: fromWorkspace(directory, path),
      kind: !before?.has(path) ? 'added' : now?.has(path) ? 'changed' : 'deleted',
    }))
    const tests = [...new Set([...(agent.lastCheck?.testsChanged ?? []), ...testsAmong(changes, command)])]
    return {
      fingerprint: now && (await digestOf([...now].map((entry) => entry.join(' ')))),
      testsChanged: tests.length > 0 ? tests : undefined,
    }
  }

  async #runInCopy(given: Worker, sandbox: Sandbox | undefined, command: Command): Promise<CommandResult> {
    const exchange = this.#exchange
    const writable = allowsWrite(sandbox, given.workspace)
    const worker = await (writable ? exchange.ready(given) : exchange.moved(given))
    const project = await readProjectFile(worker).catch(() => undefined)
    const before = project?.check === command.command && (await exchange.identify(worker, command.command))
    const result = await runFenced(
      this.#ctx,
      scopeOf(exchange, worker, sandbox?.workspaceRoot ?? worker.workspace, writable),
      command,
    )
    if (before && result.exitCode === 0 && !command.signal.aborted) this.#passed.set(worker.id, before)
    return result
  }

  async #lookInCopy(worker: Worker, command: string): Promise<string | undefined> {
    const passed = this.#passed.get(worker.id)
    this.#passed.delete(worker.id)
    const fingerprint = (await this.#exchange.identify(worker, command))?.fingerprint
    // Its merge need not run the same command again, if that makes these very files of the workspace.
    if (passed?.key && passed.fingerprint === fingerprint)
      this.#exchange.verdicts.set(passed.key, { command, verdict: 'passed' })
    return fingerprint
  }

  #directoryOf({ directory, root }: AgentRecord): string {
    return realpathSync.native(directory ?? this.#muster.host.sessions.directory(root) ?? process.cwd())
  }

  async #snapshot(agent: AgentRecord, directory = this.#directoryOf(agent)): Promise<Snapshot | undefined> {
    return snapshotOf([directory], this.#exchange.workers.home)
  }
}
