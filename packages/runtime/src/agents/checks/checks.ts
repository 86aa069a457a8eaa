import { existsSync } from 'node:fs'
import { MusterError } from '../../errors.ts'
import type { Host } from '../../host/host.ts'
import { narrowest } from '../../host/permissions.ts'
import { type Command, type CommandResult, type Sandbox, SHELL_TOOLS } from '../../host/shell.ts'
import type { Ownership } from '../ownership.ts'
import { hasOwnFolder, type ToolAccess } from '../policy.ts'
import type { Receipts } from '../receipt.ts'
import type { AgentRecord } from '../record.ts'
import type { AgentTypes } from '../types.ts'
import type { CheckResult, LastCheck } from './result.ts'
import { CheckRunner, type Place, usefulEnd } from './runner.ts'

/** What the fence does for checks. */
export interface CheckHooks {
  /** Undefined for an agent that has no folder of its own. */
  runFenced: (
    agent: AgentRecord,
    sandbox: Sandbox | undefined,
    command: Command,
  ) => Promise<CommandResult> | undefined
  /** What is known of the agent's files now. */
  look: (agent: AgentRecord, command: string) => Promise<Pick<LastCheck, 'fingerprint' | 'testsChanged'>>
}

interface Needs {
  host: Pick<Host, 'sessions' | 'shell'>
  ownership: Ownership
  types: AgentTypes
  access: ToolAccess
  receipts: Receipts
}

/** Runs a check where an agent works and with no more rights than it has, and keeps the result for its receipt. */
export class Checks {
  readonly runner = new CheckRunner()
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Runs a check that belongs to no one agent, within the time limit that the rows share. */
  runIn(place: Place, command: string, stop: AbortSignal): Promise<CheckResult> {
    return this.runner.run(place, command, this.#needs.types.lowest('checkTimeoutMs'), stop)
  }

  /** `id` is an agent or a root. Rejects only when it is stopped. */
  async run(id: string, command: string, stop: AbortSignal): Promise<CheckResult> {
    const { ownership, types, receipts } = this.#needs
    const agent = ownership.record(id)
    let ended: CommandResult | undefined
    const place: Place = async (each) => (ended = await this.#execute(id, each))
    if (!agent) return this.runIn(place, command, stop)
    const result = await this.runner.run(place, command, types.of(agent).settings.checkTimeoutMs, stop)
    const seen = await receipts.fence?.checks.look(agent, command).catch(() => undefined)
    stop.throwIfAborted()
    const passedWith =
      (ended && result.verdict === 'passed' && usefulEnd(ended.stdout.text, ended.stderr.text)) || undefined
    ownership
      .conversationOf(id)
      ?.save(agent, { lastCheck: { ...result, passedWith, files: 'unchanged', ...seen } })
    return result
  }

  /** Finds out whether anyone has changed the agent's files since its check. */
  async lookAgain(agent: AgentRecord): Promise<void> {
    const { lastCheck } = agent
    if (!lastCheck?.fingerprint) return
    const seen = await this.#needs.receipts.fence?.checks
      .look(agent, lastCheck.command)
      .catch(() => undefined)
    if (!seen?.fingerprint || agent.lastCheck !== lastCheck) return
    lastCheck.files = seen.fingerprint === lastCheck.fingerprint ? 'unchanged' : 'changed'
    if (this.#needs.ownership.record(agent.id) === agent)
      this.#needs.ownership.conversationOf(agent.id)?.save(agent)
  }

  async #execute(id: string, command: Command): Promise<CommandResult> {
    const { host, ownership, access, receipts } = this.#needs
    const lineage = ownership.lineage(id)
    const [agent] = lineage
    const root = agent?.root ?? id
    // Only a loaded conversation has a permission mode.
    await host.sessions.open(root)
    if (SHELL_TOOLS.every((tool) => access.refusal(id, tool) !== undefined))
      throw new MusterError('no-shell/agent')
    const ofRoot = host.shell.sandboxOf(root)
    const modes = lineage.map((each) => host.shell.sandboxOf(each.id)?.mode ?? each.sandboxMode)
    const sandbox = ofRoot && { ...ofRoot, mode: narrowest(ofRoot.mode, ...modes) }
    const fenced = agent && receipts.fence?.checks.runFenced(agent, sandbox, command)
    if (fenced) return fenced
    if (hasOwnFolder(lineage)) throw new MusterError('no-folder')
    const path =
      host.sessions.directory(id) ?? agent?.directory ?? host.sessions.directory(root) ?? process.cwd()
    if (!existsSync(path)) throw new MusterError('directory-gone', { path })
    return host.shell.run(command, path, sandbox)
  }
}
