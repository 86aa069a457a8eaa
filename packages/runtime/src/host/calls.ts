import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import * as z from 'zod/mini'
import { textBlocks, textOf } from './messages.ts'
import { parentOf } from './sessions.ts'
import { subagentsOf } from './subagents.ts'
import { CODE_TOOL } from './toolset.ts'

export interface Call {
  id: string
  tool: string
  args: unknown
  /** The command, path or pattern that says most about the call. */
  subject: string
}

export interface CallOutcome extends Call {
  output: string
  denied: boolean
  /** The files that a file tool changed. */
  wrote?: string[]
  /** How a shell command ended. */
  exit?: string
}

export interface CallHooks {
  /** Whether this agent's calls are followed at all. */
  follows: (id: string) => boolean
  started: (id: string, call: Call) => void
  ended: (id: string, outcome: CallOutcome) => void
  /** Takes what a child tells its parent through the host's tools, in place of the host. */
  reported: (id: string, text: string) => boolean
  /** Runs a question to the person; `ask` gives up when its signal aborts. */
  asks: <T>(id: string, ask: (signal: AbortSignal) => Promise<T>) => Promise<T>
}

const text = z.catch(z.optional(z.string()), undefined)
const Args = z.catch(
  z.object({
    command: text,
    file_path: text,
    path: text,
    pattern: text,
    url: text,
    query: text,
    description: text,
    input: text,
    output: text,
    agent: text,
    agent_id: text,
    message: text,
  }),
  {},
)
const ShellValue = z.object({
  kind: z.string(),
  exitCode: z.nullish(z.number()),
  signal: z.nullish(z.string()),
  timedOut: z.optional(z.boolean()),
  sandbox: z.optional(z.object({ denied: z.optional(z.boolean()) })),
})
const PatchValue = z.catch(z.object({ affectedPaths: z.array(z.string()) }), { affectedPaths: [] })

const SHELLS = new Set(['bash', 'pwsh'])
const DENIAL_CODES = new Set(['UNKNOWN_TOOL', 'FS_SANDBOX_DENIED'])

function subjectOf(tool: string, args: unknown): string | undefined {
  const { command, input, file_path, path, pattern, url, query, description } = Args.parse(args)
  if (SHELLS.has(tool)) return command
  if (tool === 'apply_patch') return input?.match(/(?<=^\*\*\* \w+ File: ).+/gm)?.join(', ')
  return file_path ?? pattern ?? path ?? url ?? query ?? description
}

function toCall({ callId, name, arguments: args }: ToolExecution): Call {
  return { id: callId, tool: name, args, subject: subjectOf(name, args) ?? '' }
}

function filesChanged({ tool, args, subject }: Call, value: unknown): string[] {
  // A patch can stop part of the way and still succeed as a call.
  if (tool === 'apply_patch') return PatchValue.parse(value).affectedPaths
  const edits = tool === 'str_replace_editor' && Args.parse(args).command !== 'view'
  return tool === 'write' || tool === 'edit' || edits ? [subject] : []
}

function exitOf({ kind, timedOut, signal, exitCode }: z.infer<typeof ShellValue>): string {
  if (timedOut) return 'timed out'
  if (kind === 'background' || kind === 'promoted') return 'left running'
  return signal ? `killed by ${signal}` : `exit ${exitCode}`
}

/** What a call tells the caller's parent: through `report`, or on later hosts through `send_message`. */
async function reportIn(ctx: Context, exec: ToolExecution): Promise<string | undefined> {
  const { output, agent, agent_id: to = agent, message } = Args.parse(exec.arguments)
  if (exec.name === 'report') return output
  if (exec.name !== 'send_message' || !exec.agent || to === undefined) return undefined
  const recipient = (await subagentsOf(ctx)?.resolveName?.(exec.agent, to, exec.signal)) ?? to
  return recipient === parentOf(exec.agent) ? message : undefined
}

function toOutcome(
  call: Call,
  result: Readonly<ToolExecutionResult>,
  refused: boolean,
  ran: boolean,
): CallOutcome {
  const output = textOf(result.content)
  if (result.isError) {
    const code = result.error.info?.code
    // A guard's refusal carries no code and never reaches the tool.
    const denied = refused || (code === undefined ? !ran : DENIAL_CODES.has(code))
    return { ...call, output, denied, exit: SHELLS.has(call.tool) && !denied ? 'did not finish' : undefined }
  }
  const shell = SHELLS.has(call.tool) ? ShellValue.safeParse(result.value).data : undefined
  return {
    ...call,
    output,
    denied: refused || shell?.sandbox?.denied === true,
    wrote: filesChanged(call, result.value),
    exit: call.tool === CODE_TOOL ? 'ran as code' : shell && exitOf(shell),
  }
}

export function hookCalls(ctx: Context, hooks: CallHooks): void {
  const ran = new WeakSet<object>()
  const asked = new Map<string, string>()
  const refused = new Set<string>()

  ctx.on('session/event', ({ id }, event) => {
    if (event.type === 'approval/asked' && hooks.follows(id))
      asked.set(event.data.id, `${id} ${event.data.callId}`)
    if (event.type !== 'approval/decided') return
    const call = asked.get(event.data.id)
    asked.delete(event.data.id)
    if (call && event.data.outcome !== 'allowed-once') refused.add(call)
  })

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const id = exec.agent?.id
      if (id === undefined || !hooks.follows(id)) return next()
      hooks.started(id, toCall(exec))
      const decision = await next()
      // Later hosts let a plugin give its refusal a code of its own, so the result does not show it for one.
      if (decision.kind === 'deny') refused.add(`${id} ${exec.callId}`)
      return decision
    },
    { prepend: true },
  )

  ctx.on('tools/execute', async (exec, next) => {
    const id = exec.agent?.id
    if (id === undefined || !hooks.follows(id)) return next()
    ran.add(exec)
    const report = await reportIn(ctx, exec)
    if (report !== undefined && hooks.reported(id, report)) {
      return { isError: false, value: { messageId: exec.callId }, content: textBlocks('Reported.') }
    }
    if (exec.name !== 'ask_user_question') return next()
    const upstream = exec.signal
    return hooks.asks(id, async (signal) => {
      exec.signal = AbortSignal.any([upstream, signal])
      try {
        return await next()
      } finally {
        exec.signal = upstream
      }
    })
  })

  ctx.on('tools/result', (exec, result) => {
    const id = exec.agent?.id
    const wasRefused = refused.delete(`${id} ${exec.callId}`)
    if (id !== undefined && hooks.follows(id))
      hooks.ended(id, toOutcome(toCall(exec), result, wasRefused, ran.has(exec)))
    return undefined
  })
}
