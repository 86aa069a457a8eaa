import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ShellExecRequest, ShellExecSpec, ShellExecutor, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../errors.ts'
import { optional, unbound } from '../context.ts'
import { confineTo, REAPER_ENV } from './runners.ts'
import { redirection, type WriteScope } from './write-scope.ts'
import * as bash from '@deepseek-ai/dsh-tool-bash'
import * as pwsh from '@deepseek-ai/dsh-tool-pwsh'

export const SHELLS = { bash, pwsh }

/** Later hosts have `execute` in place of `run`. */
type Executor = ShellExecutor & {
  execute?: (spec: ShellExecSpec) => Promise<{ result: () => Promise<ShellRunResult> }>
}

const noSandbox = (detail: string): HarnessError =>
  new HarnessError(
    `The command was not run, because no sandbox can keep it to your folder${detail}. A person can fix that: on Linux, install bubblewrap (or perl, on a kernel with Landlock) and restart DSH. The file tools still work.`,
    'no-sandbox',
  )

/** Runs a command with the host's own executor, which sees the worker's sandbox in place of the host's. */
async function runInScope(
  ctx: Context,
  scope: WriteScope,
  request: ShellExecRequest,
): Promise<ShellRunResult> {
  const [shell, hostSandbox] = [ctx.get('shell'), ctx.get('sandbox')]
  if (!shell?.sandboxMode || !hostSandbox) throw noSandbox(" (this profile's shell has none)")
  const sandbox = {
    confine: (argv: string[], policy: SandboxPolicy) =>
      confineTo(scope, (...args) => hostSandbox.confine(...args), argv, policy),
  }
  const services = ctx.extend({ sandbox, subprocess: ctx.get('subprocess') })
  // The service's proxy would bind it to the host's sandbox again.
  const executor = Object.create(unbound(shell), { ctx: { value: services } }) as Executor
  try {
    const spec = executor.resolve({ ...request, env: REAPER_ENV })
    const result = await (executor.execute ? (await executor.execute(spec)).result() : executor.run(spec))
    if (!result.sandbox?.denied) return result
    return { ...result, stderr: { ...result.stderr, text: `${result.stderr.text}${redirection(scope)}\n` } }
  } catch (error) {
    if (!(error instanceof HarnessError) || error.code !== 'SANDBOX_UNAVAILABLE') throw error
    const detail = messageOf(error).split('Runner failure: ')[1]
    throw noSandbox(detail ? ` (${detail})` : '')
  }
}

/** The host's shell tool over `shell`. One that names no sandbox mode gets no escalation in its schema. */
function stockTool(ctx: Context, name: keyof typeof SHELLS, shell: object): ToolDefinition {
  const registered: ToolDefinition[] = []
  const tools = { register: (definition: ToolDefinition) => registered.push(definition) }
  const systemPrompt = { section() {}, getSectionOrder: () => 0 }
  const injected = Object.fromEntries(SHELLS[name].inject.map((service) => [service, optional(ctx, service)]))
  const services = ctx.extend({ ...injected, shell, tools, systemPrompt })
  SHELLS[name].apply(services, { enableRunInBackground: false })
  const [definition] = registered
  if (!definition) throw new Error(`This DSH release has no ${name} tool that can be confined`)
  return definition
}

/** A fresh, foreground shell in the worker's folder, whatever kind of shell its preset has. */
export function confinedShell(
  ctx: Context,
  name: keyof typeof SHELLS,
  open: () => Promise<WriteScope>,
): ToolDefinition {
  return {
    ...stockTool(ctx, name, {}),
    async execute(args, exec) {
      const scope = await open()
      const { workdir = '.' } = args as { workdir?: unknown }
      const sandboxPolicy = {
        mode: scope.writable ? 'workspace-write' : 'read-only',
        workspaceRoot: scope.writable ? scope.folder : scope.workspace,
        sessionId: exec.agent?.id,
      } as const
      const shell = {
        resolve: (request: ShellExecRequest) => ({
          ...request,
          workdir: scope.readPath(String(workdir)),
          sandboxPolicy,
        }),
        run: (request: ShellExecRequest) => runInScope(ctx, scope, request),
        execute: (request: ShellExecRequest) => ({ result: () => runInScope(ctx, scope, request) }),
      }
      return stockTool(ctx, name, shell).execute(args, exec)
    },
  }
}
