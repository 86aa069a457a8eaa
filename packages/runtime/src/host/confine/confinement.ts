import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { detach, warn } from '../../console.ts'
import { asDenial } from '../../denials.ts'
import { messageOf } from '../../errors.ts'
import { callItWorkspace, directoryOf } from '../directories.ts'
import { ownEvents } from '../logs.ts'
import { textOf, toMessage } from '../messages.ts'
import { allowsWrite } from '../permissions.ts'
import { withContext, withTools } from '../prompt.ts'
import { describe, parentOf, type SessionInfo, type Sessions } from '../sessions.ts'
import { subagentsOf } from '../subagents.ts'
import { canLeaveCodeMode, guardTools } from '../support.ts'
import { isMusterTool } from '../tools.ts'
import { CODE_TOOL, fixesToolsEarly, hideByRestriction } from '../toolset.ts'
import { EarlierReads } from './earlier-reads.ts'
import { admitCopies, confinedFileTool, FILE_TOOLS } from './files.ts'
import { isAirtight } from './runners.ts'
import { hookSearches, type SearchPass } from './search.ts'
import { confinedShell, SHELLS } from './shell.ts'
import { HARMLESS, isNeverTrusted, mayChangeFiles } from './tool-kinds.ts'
import { redirection, type WriteScope } from './write-scope.ts'
import type {} from '@deepseek-ai/dsh-sandbox-policy'

export interface ConfineHooks {
  covers: (session: SessionInfo) => boolean
  /** The worker's write scope. It is writable if it `mayWriteIn` its directory. `label` is asked for once. */
  writeScope: (
    session: SessionInfo,
    label: () => string,
    mayWriteIn: (directory: string) => boolean,
  ) => Promise<WriteScope>
  /** A child was loaded, or its guard has gone, and it is not confined. */
  unconfined: (session: SessionInfo) => void
  search: (session: SessionInfo, path: string | undefined) => SearchPass[] | undefined
  /** Any agent, fenced or not, is about to run a command. */
  shellStarts: (session: SessionInfo) => Promise<void>
  /** Runs a command or a file tool's write of any child, fenced or not. */
  aroundWrite: <Result>(session: SessionInfo, call: () => Promise<Result>) => Promise<Result>
  /** The tools that its mask leaves it. */
  toolsOf: (id: string) => string[]
  /** Whether a person lets workers use this tool unconfined. */
  trusts: (tool: string) => boolean
}

/** Guidance that is not named after the tool that it is about. */
const GUIDES = ['tool:cordis', 'tool:pty', 'tool:session-query']

const WRITABLE =
  'You can write only in your own folder, which is a copy of the workspace with its git history and installed packages. Read, edit, install and test there as usual: your shell starts there, relative paths mean it, and so does the workspace path in the file tools. What git ignores, such as build output, is not copied. Your parent merges the files as you leave them, deletions included, and commits do not matter to that.'
const NO_OTHER_DIRECTORY =
  'Your workers see the project as you do, so they cannot start in another directory. Leave out cwd, and name the folder in the prompt.'
const READ_ONLY = 'You are read-only: you can write nowhere.'

const ownFolderIs = (folder: string): string => `Your own folder is ${JSON.stringify(folder)}.`

interface Loan {
  tools: Set<string>
  undo: (() => void)[]
  /** It knows its folder, or has no use for one. */
  told: boolean
}

function labelOf({ session }: Agent): string {
  const descriptor = ownEvents(session).find((event) => event.type === 'subagent/descriptor')
  return descriptor?.data.label ?? ''
}

/** Lends each covered child confined tools in place of the host's, and denies it all that cannot be confined. */
export class Confinement {
  readonly #ctx: Context
  readonly #sessions: Sessions
  readonly #hooks: ConfineHooks
  readonly #loans = new Map<Agent, Loan>()

  constructor(ctx: Context, sessions: Sessions, hooks: ConfineHooks) {
    this.#ctx = ctx
    this.#sessions = sessions
    this.#hooks = hooks
    ctx.on('agent/created', ({ agent }) => this.#review(agent))
    ctx.on('agent/disposed', ({ agent }) => void this.#loans.delete(agent))
    ctx.effect(() => () => this.#loans.forEach((_, agent) => this.#release(agent)))
    const refusal = (agent: Agent, tool: string): string | undefined =>
      this.#covers(agent) ? this.#refusal(agent, tool) : undefined
    guardTools(ctx, { covers: (agent) => this.#covers(agent), refusal })
    hideByRestriction(ctx, (agent, tool) => refusal(agent, tool) !== undefined)
    hookSearches(ctx, (agent, path) => hooks.search(describe(agent), path))
    admitCopies(ctx)
    ctx.on('tools/pre-execute', async ({ agent, name, arguments: args }, next) => {
      if (agent && this.#movesChild(agent, name, args))
        return { kind: 'deny', reason: asDenial(NO_OTHER_DIRECTORY) }
      if (agent && Object.hasOwn(SHELLS, name)) {
        await hooks
          .shellStarts(describe(agent))
          .catch((error: unknown) => warn(`noting the workspace failed: ${messageOf(error)}`))
      }
      return next()
    })
    ctx.on('tools/execute', ({ agent, name, arguments: args }, next) =>
      agent && parentOf(agent) !== undefined && mayChangeFiles(name, args)
        ? hooks.aroundWrite(describe(agent), next)
        : next(),
    )
    this.#hideUnconfined()
    this.#nameFolders()
  }

  /** To be called when the answer of `covers` may have changed. */
  refresh(): void {
    for (const agent of this.#ctx.agents.list()) this.#review(agent)
  }

  /** Has a covered child registered as a worker now, and not only in its first step. */
  async enrol(id: string): Promise<void> {
    const agent = this.#sessions.require(id)
    if (this.#covers(agent)) await this.#writeScope(agent)
  }

  /** What a compaction takes from a worker. An early host gives its runtime context back only a step later. */
  reminder(id: string, folder: string): string {
    const agent = this.#sessions.require(id)
    if (!this.#hasWritingTools(agent)) return READ_ONLY
    return `${ownFolderIs(folder)} ${this.#writes(agent) ? WRITABLE : READ_ONLY}`
  }

  /** Whether a worker's shell can change nothing outside its folder. One that cannot run at all cannot. */
  async isAirtight(workspace: string): Promise<boolean> {
    const sandbox = this.#ctx.get('sandbox')
    try {
      return !sandbox || (await isAirtight((...args) => sandbox.confine(...args), workspace))
    } catch {
      return true
    }
  }

  /** Whether its sandbox lets it write at all, or in `directory`. A child keeps the mode that it started in, so those above it are asked too. */
  mayWrite(id: string, directory?: string): boolean {
    const agent = this.#sessions.agent(id)
    if (!agent) return true
    const policy = this.#ctx.get('sandboxPolicy')?.resolve({ session: agent.session })
    if (!allowsWrite(policy, directory)) return false
    const parent = parentOf(agent)
    if (parent === undefined) return true
    // Later hosts unload a parent that waits for its children.
    const above = this.#sessions.agent(parent) ?? subagentsOf(this.#ctx)?.rootOf?.(agent)
    return !above || this.mayWrite(above.id, directory)
  }

  #covers(agent: Agent): boolean {
    return this.#hooks.covers(describe(agent))
  }

  #movesChild(agent: Agent, tool: string, args: unknown): boolean {
    const { cwd } = (args ?? {}) as { cwd?: unknown }
    if (!tool.startsWith('subagent') || typeof cwd !== 'string' || !this.#covers(agent)) return false
    const own = directoryOf(this.#ctx, agent) ?? ''
    return resolve(own, cwd) !== resolve(own)
  }

  #writeScope(agent: Agent): Promise<WriteScope> {
    return this.#hooks.writeScope(
      describe(agent),
      () => labelOf(agent),
      (directory) => this.#writes(agent, directory),
    )
  }

  /** One that has none gets no folder on the disk, and is told of none. */
  #hasWritingTools(agent: Agent): boolean {
    return [...(this.#loans.get(agent)?.tools ?? [])].some((name) => !name.startsWith('read'))
  }

  #writes(agent: Agent, directory = directoryOf(this.#ctx, agent)): boolean {
    return this.#hasWritingTools(agent) && this.mayWrite(agent.id, directory)
  }

  #refusal(agent: Agent, name: string): string | undefined {
    // First, since each look-up rebuilds the host's list of tools. A lent tool shadows any other of its name.
    if (HARMLESS.has(name) || this.#loans.get(agent)?.tools.has(name)) return undefined
    if (!isNeverTrusted(name) && this.#hooks.trusts(name)) return undefined
    const tool = this.#ctx.tools.get(name, agent)
    // Later hosts can run a tool that `get` does not find: one that only some steps have.
    if (tool ? isMusterTool(tool) : !fixesToolsEarly(this.#ctx)) return undefined
    return `${name} cannot be kept to your own folder, so you may not use it. Use the file tools or the shell there, or ask your parent in your result.`
  }

  /** A failure leaves the guard refusing the host's tools. Thrown from here, it would leave a ghost child. */
  #review(agent: Agent): void {
    detach('fencing a worker', () => {
      if (this.#covers(agent)) return this.#loans.has(agent) || this.#lend(agent)
      this.#release(agent)
      if (parentOf(agent) !== undefined) this.#hooks.unconfined(describe(agent))
    })
  }

  #lend(agent: Agent): void {
    const ctx = this.#ctx
    const loan: Loan = { tools: new Set(), undo: [], told: false }
    this.#loans.set(agent, loan)
    loan.undo.push(callItWorkspace(ctx, agent))
    const open = () => this.#writeScope(agent)
    const reads = new EarlierReads(ctx)
    // An agent's own tools escape its mask, so only those that it has are replaced.
    const has = this.#hooks.toolsOf(agent.id)
    const replace = (name: string, confine: (stock: ToolDefinition) => ToolDefinition): void => {
      const stock = ctx.tools.get(name, agent)
      if (!stock || !has.includes(name)) return
      loan.undo.push(agent.ctx.tools.register(confine(stock)))
      loan.tools.add(name)
    }
    for (const [name, spec] of Object.entries(FILE_TOOLS))
      replace(name, (stock) => confinedFileTool(ctx, stock, spec, open, reads))
    for (const name of ['bash', 'pwsh'] as const) replace(name, () => confinedShell(ctx, name, open))
    // `run_code` cannot be confined, and in code mode it is the only way to the other tools.
    if (canLeaveCodeMode(ctx) && ctx.tools.get(CODE_TOOL, agent))
      loan.undo.push(agent.ctx.tools.presentAs('native'))
  }

  #release(agent: Agent): void {
    for (const undo of this.#loans.get(agent)?.undo ?? []) undo()
    this.#loans.delete(agent)
  }

  #hideUnconfined(): void {
    this.#ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
      const assembly = await next()
      if (!agent || !this.#covers(agent)) return assembly
      const sections = assembly.sections.filter(({ name }) => !GUIDES.includes(name))
      const confined = withTools({ ...assembly, sections }, (name) => !this.#refusal(agent, name))
      return withContext(confined, 'sandbox:policy', this.#writes(agent) ? WRITABLE : READ_ONLY)
    })
  }

  /** After `next`, because the host stores a one-shot child's label only in its first step. */
  #nameFolders(): void {
    this.#ctx.on(
      'agent/pre-step',
      async ({ agent }, next) => {
        const decision = await next()
        const loan = this.#loans.get(agent)
        if (!loan || loan.told || decision.kind !== 'enter') return decision
        const scope = await this.#writeScope(agent)
        const sentence = ownFolderIs(scope.folder)
        const says = ({ content }: { content: Parameters<typeof textOf>[0] }) =>
          textOf(content).includes(sentence)
        loan.told =
          !this.#hasWritingTools(agent) ||
          ownEvents(agent.session).some((event) => event.type === 'user/message' && says(event.data))
        if (loan.told) return decision
        const text = scope.writable ? sentence : `${sentence} ${redirection(scope)}`
        const notice = toMessage(agent.session, { as: 'notice', text, summary: sentence, stamps: [] })
        return { ...decision, messages: [...decision.messages, notice] }
      },
      { prepend: true },
    )
  }
}
