import type { Context } from '@deepseek-ai/cordis'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type { ShellExecRequest, ShellExecSpec, ShellExecutor, ShellRunResult } from '@deepseek-ai/dsh-shell'
import { MusterError } from '../errors.ts'
import { MAX_TIMER_MS } from '../quantities.ts'
import { isReviewed, narrowest } from './permissions.ts'
import type { Sessions } from './sessions.ts'
import type {} from '@deepseek-ai/dsh-sandbox-policy'

export type { SandboxMode }

/** The tools that give an agent a shell. */
export const SHELL_TOOLS: readonly string[] = ['bash', 'pwsh']

/** A command that Muster runs itself. Only its signal ends it early. */
export interface Command {
  command: string
  signal: AbortSignal
}

export type CommandResult = Pick<ShellRunResult, 'exitCode' | 'signal' | 'stdout' | 'stderr'>

export interface Sandbox {
  mode: SandboxMode
  workspaceRoot: string
}

/** Later hosts have `execute` in place of `run`. */
export type Executor = ShellExecutor & {
  execute?: (spec: ShellExecSpec) => Promise<{ result: () => Promise<ShellRunResult> }>
}

/** Without it, only the last part of `npm test | tail`, or the last of several lines, could fail. Windows has PowerShell. */
const STRICT = process.platform === 'win32' ? '' : 'set -eo pipefail; '

export const requestFor = ({ command, signal }: Command): ShellExecRequest => ({
  command: STRICT + command,
  signal,
  timeoutMs: MAX_TIMER_MS,
})

export async function execute(executor: Executor, request: ShellExecRequest): Promise<ShellRunResult> {
  // The host caps a timeout at what it lets a model ask for.
  const spec = {
    ...executor.resolve(request),
    ...(request.timeoutMs === MAX_TIMER_MS && { timeoutMs: MAX_TIMER_MS }),
  }
  return executor.execute ? (await executor.execute(spec)).result() : executor.run(spec)
}

/** Runs commands in a conversation's sandbox, outside any tool call. */
export class Shell {
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  /** What a loaded conversation's commands may do with no one to review them. */
  sandboxOf(id: string): Sandbox | undefined {
    const session = this.#sessions.agent(id)?.session
    const policy = session && this.#ctx.get('sandboxPolicy')?.resolve({ session })
    if (!policy) return undefined
    const { mode, workspaceRoot } = policy
    return { mode: isReviewed(session) ? narrowest(mode, 'workspace-write') : mode, workspaceRoot }
  }

  async run(command: Command, workdir: string, sandboxPolicy: Sandbox | undefined): Promise<CommandResult> {
    const shell = this.#ctx.get('shell')
    if (!shell) throw new MusterError('no-shell/profile')
    return execute(shell, { ...requestFor(command), workdir, sandboxPolicy })
  }
}
