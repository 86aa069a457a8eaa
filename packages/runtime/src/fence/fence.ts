import type { Context } from '@deepseek-ai/cordis'
import { isActive } from '../agents/machine/state.ts'
import type { Receipt } from '../agents/receipt.ts'
import type { AgentRecord } from '../agents/record.ts'
import { detach } from '../console.ts'
import { messageOf } from '../errors.ts'
import { Confinement } from '../host/confine/confinement.ts'
import type { SearchPass } from '../host/confine/search.ts'
import type { WriteScope } from '../host/confine/write-scope.ts'
import { correctForCopies } from '../host/guidance.ts'
import { musterPath } from '../host/home.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Given } from '../host/settings/row.ts'
import { registerTools } from '../host/tools.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Muster } from '../muster.ts'
import { AgentChecks } from './check/agent-checks.ts'
import { readProjectFile } from './copy/project-file.ts'
import { isAmong, type Presets } from './coverage.ts'
import { Exchange } from './exchange.ts'
import { topOf } from './files/repositories.ts'
import { gatesOf, type MayWrite } from './gates.ts'
import type { Handovers } from './handover/handovers.ts'
import { Housekeeping } from './housekeeping.ts'
import { PersonMerges } from './person-merges.ts'
import { FileReceipts } from './receipts.ts'
import { lookupOf, scopeOf } from './scope.ts'
import type { FenceSettings } from './settings.ts'
import { fenceTools } from './tools.ts'
import { TrustedTools } from './trust.ts'
import { statusOf } from './work-notes.ts'

/** A change of settings unloads a row and loads it again. No worker may slip through that gap. */
const RELOAD_GAP_MS = 500

/** Keeps workers to folders of their own. It covers the children of some presets, and any agent whose policy asks for it. */
export class Fence {
  readonly personMerges: PersonMerges
  readonly #housekeeping: Housekeeping
  readonly #trusted = new TrustedTools()
  readonly #muster: Muster
  readonly #exchange: Exchange
  readonly #receipts: FileReceipts
  readonly #confinement: Confinement
  readonly #covered = new Set<{ presets: Presets }>()
  readonly #meantFor = new Set<Presets>()
  readonly #employers = new Set<(session: SessionInfo) => boolean>()

  constructor(ctx: Context, muster: Muster) {
    const { ledger, presence, host, agents } = (this.#muster = muster)
    this.#exchange = new Exchange(ledger, presence, musterPath(), (id) => {
      const agent = agents.get(id)
      return agent?.policy.check ?? agent?.lastCheck?.command
    })
    this.#receipts = new FileReceipts(ledger, this.#exchange)
    const checks = new AgentChecks(ctx, muster, this.#exchange, this.#receipts)
    const mayWrite: MayWrite = (id, directory) => this.#confinement.mayWrite(id, directory)
    this.personMerges = new PersonMerges(muster, this.#exchange, mayWrite, checks)
    this.#housekeeping = new Housekeeping(muster, this.#exchange)
    this.#confinement = new Confinement(ctx, host.sessions, {
      covers: (session) => this.#covers(session),
      writeScope: (...args) => this.#writeScope(...args),
      search: (session, path) => this.#search(session, path),
      unconfined: (session) => this.#noteUnfenced(session),
      shellStarts: (session) => this.#watch(session),
      aroundWrite: ({ id }, call) => checks.beforeWrite(id).then(() => this.#receipts.around(id, call)),
      toolsOf: (id) => agents.toolsOf(id),
      trusts: (tool) => this.#trusted.has(tool),
    })
    correctForCopies(ctx, (session) => this.#covers(session))
    agents.setFence({
      amendReceipt: (agent, receipt) => this.#amendReceipt(agent, receipt),
      workOf: (id) => {
        const worker = unlessUnreadable(() => this.#exchange.workers.get(id))
        return worker && statusOf(worker)
      },
      discard: (agent) => this.personMerges.discard(agent),
      checks,
      clean: () => this.#housekeeping.cleanNow(),
    })
    this.#exchange.work.changed.on((id) => agents.showAnew(id))
    agents.events.on((event) => {
      if (event.type !== 'status' || isActive(event.agent)) return
      this.#receipts.forget(event.agent.id)
      checks.forget(event.agent.id)
    })
    muster.restrict((id, tool) => this.#withheld(id, tool))
    muster.briefs.add('your folder', (id) => this.#reminder(id))
    registerTools(ctx, fenceTools(this.#exchange, gatesOf(muster, this.#exchange.workers, mayWrite), checks))
    this.#confinement.refresh()
    ctx.effect(() => this.#housekeeping.start())
  }

  configure(row: string, settings: FenceSettings & Given): void {
    this.#housekeeping.configure(row, settings)
    this.#trusted.configure(row, settings.trustedTools)
  }

  /** Those of a conversation's tools that its workers may use unconfined. */
  trustedToolsOf(id: string): string[] {
    const { sessions } = this.#muster.host
    if (this.#trusted.isEmpty || !sessions.isLoaded(id)) return []
    return sessions.toolNames(id).filter((tool) => this.#trusted.has(tool))
  }

  /** Names conversations that can start a worker. They have the merge tools from the start, so that the provider's cache holds. */
  expectWorkersOf(mayStartOne: (session: SessionInfo) => boolean): () => void {
    this.#employers.add(mayStartOne)
    return () => void this.#employers.delete(mayStartOne)
  }

  /** The command that a merge into this conversation's directory must pass. A broken file is reported when a copy is made. */
  async projectCheck({ id, cwd }: SessionInfo): Promise<string | undefined> {
    const workspace = this.#muster.host.sessions.directory(id) ?? cwd
    if (workspace === undefined) return undefined
    return (await readProjectFile({ workspace, top: await topOf(workspace) }).catch(() => undefined))?.check
  }

  get handovers(): Handovers {
    return this.#exchange.handovers
  }

  /** As `Handovers.receive`, for a loaded agent that may not have taken a step yet. */
  async receive(id: string, lenders: string[], catchUp: boolean): Promise<string[]> {
    if (!this.#exchange.workers.get(id)) await this.#confinement.enrol(id)
    return this.handovers.receive(id, lenders, catchUp)
  }

  /** Fences the children of these presets, and gives their parents the merge tools. */
  cover(presets: Presets): () => void {
    const rule = { presets }
    this.#covered.add(rule)
    this.#confinement.refresh()
    const lift = (): void => {
      if (this.#muster.host.process.closing) return
      this.#covered.delete(rule)
      this.#confinement.refresh()
    }
    return () => void setTimeout(() => detach('lifting a guard', lift), RELOAD_GAP_MS).unref()
  }

  /** To be called when a list that was given to `cover` has changed. */
  refresh(): void {
    this.#confinement.refresh()
  }

  /** Names presets whose workers people take to be fenced. One that is not says so, and its receipt lists what changed. */
  expectGuard(presets: Presets): () => void {
    this.#meantFor.add(presets)
    return () => void this.#meantFor.delete(presets)
  }

  #amendReceipt(agent: AgentRecord, receipt: Receipt): void {
    if (isActive(agent)) return
    const { sessions } = this.#muster.host
    try {
      this.#receipts.amend(receipt, agent.id, {
        key: `${agent.status} ${agent.tally.calls} ${agent.spent}`,
        wasFenced: this.#wasFenced(agent),
        wasCutOff: agent.status === 'interrupted',
        project: (sessions.info(agent.id) ?? sessions.info(agent.root))?.cwd,
      })
    } catch (error) {
      receipt.unseen = [{ code: 'disk-unchecked', params: { cause: messageOf(error) } }]
    }
  }

  #reminder(id: string): string | undefined {
    const session = this.#muster.host.sessions.info(id)
    const worker = session && this.#covers(session) && this.#exchange.workers.get(id)
    return worker ? this.#confinement.reminder(id, worker.folder) : undefined
  }

  #noteUnfenced(session: SessionInfo): void {
    const agent = this.#muster.agents.get(session.id)
    if (agent && [...this.#meantFor].some((presets) => isAmong(presets, session)))
      this.#muster.agents.markUnfenced(agent)
  }

  #coversChildren(session: SessionInfo): boolean {
    return [...this.#covered].some(({ presets }) => isAmong(presets, session))
  }

  #covers(session: SessionInfo): boolean {
    if (session.parent === undefined) return false
    return this.#coversChildren(session) || this.#muster.agents.hasOwnFolder(session.id)
  }

  /** An agent that is not loaded counts as fenced if it has a folder. */
  #wasFenced({ id }: AgentRecord): boolean {
    const session = this.#muster.host.sessions.info(id)
    return !session || this.#covers(session)
  }

  async #watch(session: SessionInfo): Promise<void> {
    const { id } = session
    const agent = this.#muster.agents.get(id)
    const cwd = this.#muster.host.sessions.directory(id)
    if (!agent?.managed || cwd === undefined) return
    const leaky = this.#covers(session) ? !(await this.#confinement.isAirtight(cwd)) : agent.unfenced
    if (leaky) await this.#receipts.watch(id, [session.cwd ?? cwd, cwd])
  }

  async #writeScope(
    { id, parent = '', cwd }: SessionInfo,
    label: () => string,
    mayWriteIn: (directory: string) => boolean,
  ): Promise<WriteScope> {
    const { workers } = this.#exchange
    const agent = this.#muster.agents.get(id)
    const name = () => (agent && !agent.oneShot ? agent.name : label())
    // A worker's worker sees the project through its parent's folder.
    const directory = () =>
      workers.get(parent)?.workspace ?? agent?.directory ?? this.#muster.host.sessions.directory(id)
    const worker =
      workers.get(id) ?? (await workers.register(id, parent, name(), directory() ?? process.cwd()))
    const writable = mayWriteIn(worker.workspace)
    // Its paths now mean its copy. If its guard went off, they would come to mean the workspace's files.
    if (writable && agent) this.#muster.agents.keepToOwnFolder(agent)
    return scopeOf(this.#exchange, await this.#exchange.moved(worker), cwd ?? worker.workspace, writable)
  }

  #search(session: SessionInfo, path: string | undefined): SearchPass[] | undefined {
    const worker = this.#covers(session) && this.#exchange.workers.get(session.id)
    return worker ? lookupOf(this.#exchange, worker).search(path) : undefined
  }

  #withheld(id: string, tool: string): string | undefined {
    const session = tool.startsWith('workspace_') && this.#muster.host.sessions.info(id)
    if (!session) return undefined
    if (tool === 'workspace_checkout')
      return this.#covers(session) ? undefined : 'Only a worker with a folder of its own checks files out.'
    if (tool !== 'workspace_changes' && tool !== 'workspace_merge') return undefined
    if (tool === 'workspace_changes' && this.#muster.agents.seesSiblings(id)) return undefined
    const mayHaveWorkers =
      this.#coversChildren(session) ||
      this.#covers(session) ||
      [...this.#employers].some((mayStartOne) => mayStartOne(session))
    // Workers outlast the row that started them.
    const offered = mayHaveWorkers
      ? this.#muster.agents.mayDelegate(id)
      : unlessUnreadable(() => this.#exchange.workers.hasAny(id))
    return offered ? undefined : 'You have no worker with a folder of its own.'
  }
}
