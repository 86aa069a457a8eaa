import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { ShellExecRequest, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../errors.ts'
import { optional, unbound } from '../context.ts'
import { type Command, type CommandResult, execute, type Executor, requestFor } from '../shell.ts'
import { confineTo, REAPER_ENV } from './runners.ts'
import { type CommandScope, redirection, type WriteScope } from './write-scope.ts'
import * as bash from '@deepseek-ai/dsh-tool-bash'
import * as pwsh from '@deepseek-ai/dsh-tool-pwsh'

export const SHELLS = { bash, pwsh }

const [CHORE_TIMEOUT_MS, CHORE_OUTPUT_CHARS] = [600_000, 2000]

const noSandbox = (detail: string): HarnessError =>
  new HarnessError(
    `The command was not run, because no sandbox can keep it to your folder${detail}. A person can fix that: on Linux, install bubblewrap (or perl, on a kernel with Landlock) and restart DSH. The file tools still work.`,
    'no-sandbox',
  )

function assertInCopy({ copy }: CommandScope, command: string): void {
  const original = copy?.originals.find(({ isNamedIn }) => isNamedIn(command))
  if (!copy || !original) return
  throw new HarnessError(
    `The command was not run, because it names ${JSON.stringify(original.path)}, which lacks your changes. Your copy of that is ${JSON.stringify(copy.root)}. Use that path, or relative ones.`,
    'FS_SANDBOX_DENIED',
  )
}

/** Runs a command with the host's own executor, which sees the worker's sandbox in place of the host's. */
async function runInScope(
  ctx: Context,
  scope: CommandScope,
  request: ShellExecRequest,
): Promise<ShellRunResult> {
  const [shell, hostSandbox] = [ctx.get('shell'), ctx.get('sandbox')]
  if (!shell?.sandboxMode || !hostSandbox) throw noSandbox(" (this profile's shell has none)")
  const sandbox = {
    confine: (argv: string[], policy: SandboxPolicy) =>
      confineTo(
        scope,
        (...args) => hostSandbox.confine(...args),
        argv,
        policy,
        () => assertInCopy(scope, request.command),
      ),
  }
  const services = ctx.extend({ sandbox, subprocess: ctx.get('subprocess') })
  // The service's proxy would bind it to the host's sandbox again.
  const executor = Object.create(unbound(shell), { ctx: { value: services } }) as Executor
  try {
    return await execute(executor, { ...request, env: REAPER_ENV })
  } catch (error) {
    if (!(error instanceof HarnessError) || error.code !== 'SANDBOX_UNAVAILABLE') throw error
    const detail = messageOf(error).split('Runner failure: ')[1]
    throw noSandbox(detail ? ` (${detail})` : '')
  }
}

/** Runs what has to come before a worker's command, and returns what it is told of those that failed. */
async function runChores(ctx: Context, scope: CommandScope, request: ShellExecRequest): Promise<string[]> {
  const failures: string[] = []
  for (const { command, directory, done } of scope.chores) {
    const chore = { ...request, command, workdir: directory, timeoutMs: CHORE_TIMEOUT_MS }
    const cause = await runInScope(ctx, scope, chore).then(
      ({ exitCode, stdout, stderr }) =>
        exitCode === 0
          ? undefined
          : `exit code ${exitCode}\n${(stdout.text + stderr.text).slice(-CHORE_OUTPUT_CHARS)}`,
      messageOf,
    )
    // One that was cut short is run again before the next command.
    request.signal?.throwIfAborted()
    await done()
    if (cause)
      failures.push(
        `Before your command, ${JSON.stringify(command)} was run to set up your copy, and failed: ${cause}`,
      )
  }
  return failures
}

async function runCommand(
  ctx: Context,
  worker: WriteScope,
  given: ShellExecRequest,
  workdir: string,
  sessionId?: SessionId,
): Promise<{ result: ShellRunResult; mayPassNow: boolean }> {
  const scope = await worker.commandScope(given.command)
  const sandboxPolicy = scope.grant
    ? ({ mode: 'workspace-write', workspaceRoot: worker.root, sessionId } as const)
    : ({ mode: 'read-only', workspaceRoot: scope.directory('.'), sessionId } as const)
  const request = { ...given, workdir: scope.directory(workdir), sandboxPolicy }
  const failedChores = await runChores(ctx, scope, request)
  const result = await runInScope(ctx, scope, request)
  const { exitCode, stdout, stderr, sandbox } = result
  const mended = exitCode === 0 ? undefined : await scope.afterFailure(`${stdout.text}\n${stderr.text}`)
  const notes = [...failedChores, scope.note, mended ?? (sandbox?.denied && redirection(worker))].filter(
    Boolean,
  )
  const text = stderr.text + notes.map((note) => `${note}\n`).join('')
  return { result: { ...result, stderr: { ...stderr, text } }, mayPassNow: mended !== undefined }
}

/** Runs a command of Muster's own in a worker's folder. No model is there to repeat it once its copy is mended. */
export async function runFenced(ctx: Context, worker: WriteScope, command: Command): Promise<CommandResult> {
  for (;;) {
    const { result, mayPassNow } = await runCommand(ctx, worker, requestFor(command), '.')
    if (!mayPassNow) return result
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
      const run = (request: ShellExecRequest) =>
        runCommand(ctx, scope, request, String(workdir), exec.agent?.id).then(({ result }) => result)
      const shell = {
        resolve: (request: ShellExecRequest) => request,
        run,
        execute: (request: ShellExecRequest) => ({ result: () => run(request) }),
      }
      return stockTool(ctx, name, shell).execute(args, exec)
    },
  }
}
