import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { wasDenied } from '../denials.ts'
import { fromWorkspace } from '../paths.ts'
import { directoryOf } from './directories.ts'
import { resultWith, textBlocks, textOf } from './messages.ts'
import type { PersonsAnswer, Question } from './people.ts'
import { DELEGATING_TOOLS } from './policy.ts'
import { describe, parentOf, type SessionInfo } from './sessions.ts'
import { subagentsOf } from './subagents.ts'
import { CODE_TOOL } from './toolset.ts'
import type {} from '@deepseek-ai/dsh-user-approval'
import * as z from 'zod/mini'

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
  /** The files that a file tool changed, from the conversation's workspace. */
  wrote?: string[]
  /** How a shell command ended. */
  exit?: string
  /** The job in which it goes on in the background. */
  job?: string
}

export interface CallHooks {
  /** Whether this agent's calls are followed at all. */
  follows: (id: string) => boolean
  /** Any conversation is about to start or load a child with the host's own tools. The call waits for this. */
  delegating: (session: SessionInfo) => Promise<unknown>
  started: (id: string, call: Call) => void
  ended: (id: string, outcome: CallOutcome) => void
  /** Takes what a child tells its parent through the host's tools, in place of the host. */
  reported: (id: string, text: string) => boolean
  /** Gets a child's questions answered in place of the host, or returns undefined to leave them to it. */
  asks: (id: string, questions: Question[], signal: AbortSignal) => Promise<PersonsAnswer[]> | undefined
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
    text,
  }),
  {},
)
const ShellValue = z.object({
  kind: z.string(),
  jobId: text,
  exitCode: z.nullish(z.number()),
  signal: z.nullish(z.string()),
  timedOut: z.optional(z.boolean()),
})
const Questions = z.object({
  questions: z.array(
    z.object({
      id: z.string(),
      question: z.string(),
      header: text,
      options: z.optional(z.array(z.object({ label: z.string(), description: text }))),
      multi_select: z.optional(z.boolean()),
    }),
  ),
})
const PatchValue = z.catch(z.object({ affectedPaths: z.array(z.string()) }), { affectedPaths: [] })

export const STILL_RUNNING = 'still running'
export const NOT_RUN = 'refused, and not run'

const SHELLS = new Set(['bash', 'pwsh', 'terminal_send'])
/** A persistent shell answers in text, which ends in one of these. */
const EXIT_MARK = /\[(?:Command finished with exit code|exit code:|shell exited: code) (\d+)\][^[]*$/

function subjectOf(tool: string, args: unknown): string | undefined {
  const {
    text: typed,
    command = typed,
    input,
    file_path,
    path,
    pattern,
    url,
    query,
    description,
  } = Args.parse(args)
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

function exitOf(value: unknown, output: string): string {
  const shell = ShellValue.safeParse(value).data
  if (shell?.timedOut) return 'timed out'
  if (shell?.kind === 'background' || shell?.kind === 'promoted') return STILL_RUNNING
  if (shell?.signal) return `killed by ${shell.signal}`
  const code = shell?.exitCode ?? EXIT_MARK.exec(output)?.[1]
  return code === undefined ? 'exit not reported' : `exit ${code}`
}

/** Undefined for arguments that the host's own tool will refuse. */
export function questionsIn(args: unknown): Question[] | undefined {
  const questions = Questions.safeParse(args).data?.questions
  if (!questions?.length) return undefined
  const renamed = questions.map(({ multi_select, ...rest }) => ({ ...rest, multiSelect: multi_select }))
  // The host refuses a value with `undefined` in it.
  return JSON.parse(JSON.stringify(renamed)) as Question[]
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
  wasRefused: boolean,
  locate: (path: string) => string,
): CallOutcome {
  const { isError } = result
  const [output, isShell] = [textOf(result.content), SHELLS.has(call.tool)]
  const denied = wasDenied({
    isShell,
    isError,
    code: isError ? result.error.info?.code : undefined,
    text: output,
    wasRefused,
  })
  if (isError) {
    const exit = result.error.info?.code === 'ABORTED' ? 'did not finish' : NOT_RUN
    return { ...call, output, denied, exit: isShell && !denied ? exit : undefined }
  }
  const exit = isShell ? exitOf(result.value, output) : call.tool === CODE_TOOL ? 'ran as code' : undefined
  const job = exit === STILL_RUNNING ? ShellValue.parse(result.value).jobId : undefined
  return { ...call, output, denied, exit, job, wrote: filesChanged(call, result.value).map(locate) }
}

export function hookCalls(ctx: Context, hooks: CallHooks): void {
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
      // A failure here is met again, and reported, when the child is loaded.
      if (exec.agent && [...DELEGATING_TOOLS, 'send_message'].includes(exec.name))
        await hooks.delegating(describe(exec.agent)).catch(() => {})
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
    const report = await reportIn(ctx, exec)
    if (report !== undefined && hooks.reported(id, report)) {
      return { isError: false, value: { messageId: exec.callId }, content: textBlocks('Reported.') }
    }
    const questions = exec.name === 'ask_user_question' && questionsIn(exec.arguments)
    const asking = questions && hooks.asks(id, questions, exec.signal)
    return asking ? resultWith({ answers: await asking }) : next()
  })

  ctx.on('tools/result', (exec, result) => {
    const { agent } = exec
    const wasRefused = refused.delete(`${agent?.id} ${exec.callId}`)
    if (!agent || !hooks.follows(agent.id)) return undefined
    const locate = (path: string): string =>
      fromWorkspace(agent.session.header.cwd, resolve(directoryOf(ctx, agent) ?? '', path))
    hooks.ended(agent.id, toOutcome(toCall(exec), result, wasRefused, locate))
    return undefined
  })
}
