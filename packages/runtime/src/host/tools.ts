import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { JsonValue } from '@deepseek-ai/dsh-session'
import {
  defineTool,
  type InferArgs,
  type ParameterSchemaSpec,
  type ToolDefinition,
  type ToolExecution,
} from '@deepseek-ai/dsh-tools'
import { lenient } from '../arguments.ts'
import { isMusterError, MusterError } from '../errors.ts'
import { disarm } from '../text.ts'
import { textBlocks } from './messages.ts'
import { addCommand } from './people-commands.ts'
import { describe, type SessionInfo } from './sessions.ts'
import type {} from '@deepseek-ai/dsh-commands'

export interface Caller extends SessionInfo {
  callId: string
  signal: AbortSignal
}

export interface ToolSpec<Parameters extends ParameterSchemaSpec> {
  name: string
  description: string
  parameters: Parameters
  /** The optional arguments for which 0 is a value, and does not stand for one that was left out. */
  keepZero?: (keyof Parameters & string)[]
  /** The line that the chat shows for a call. */
  title: (args: InferArgs<Parameters>) => string
  /** A tool that changes nothing may run beside other calls. */
  readOnly?: boolean
  /** The key of a text in the result that the model reads after the JSON, as it is. */
  plainText?: string
  /** Returns the JSON value that the model reads. */
  run: (args: InferArgs<Parameters>, caller: Caller) => object | Promise<object>
}

export type Tool = ToolDefinition

const MUSTER_TOOL = Symbol.for('dsh-muster.tool')

/** A fenced worker may use these, so none may write in the workspace on its behalf. */
export const isMusterTool = (definition: Tool): boolean => MUSTER_TOOL in definition

function render(value: JsonValue, plainText: string | undefined): string {
  if (plainText === undefined) return JSON.stringify(value)
  const { [plainText]: text, ...rest } = value as Record<string, string>
  return text ? `${JSON.stringify(rest)}\n${text}` : JSON.stringify(rest)
}

/** The host lets an unknown argument through, and a post with `recipient` for `to` would then go to everyone. */
function assertKnown(args: object, known: string[]): void {
  const typed = Object.keys(args).find((key) => !known.includes(key))
  if (typed !== undefined) throw new MusterError('bad-arguments/unknown', { typed, known })
}

/** Gives a refusal the form in which the host logs its code and shows it to the model. */
export const forHost = <T>(work: () => Promise<T>): Promise<T> =>
  work().catch((error: unknown) => {
    throw isMusterError(error)
      ? new HarnessError(`${disarm(error.message)} [${error.code}]`, error.code)
      : error
  })

export function tool<const Parameters extends ParameterSchemaSpec>(spec: ToolSpec<Parameters>): Tool {
  const { name, description, parameters, readOnly = false } = spec
  const definition = defineTool({
    name,
    description,
    parameters,
    output: { schema: { type: 'json' }, render: (_args, value) => textBlocks(render(value, spec.plainText)) },
    isConcurrencySafe: () => readOnly,
    presentCall: (args) => ({ card: 'generic', title: spec.title(args), kind: readOnly ? 'read' : 'other' }),
    async execute(args, { agent, callId, signal }) {
      if (!agent) throw new HarnessError(`${name} can only be called by an agent.`, 'no-caller')
      signal.throwIfAborted()
      const value = await forHost(async () => {
        assertKnown(args as object, Object.keys(parameters))
        return spec.run(args, { ...describe(agent), callId, signal })
      })
      // The host refuses a value with `undefined` in it. Any text in it may be an agent's.
      return JSON.parse(
        JSON.stringify(value, (_key, each: unknown) => (typeof each === 'string' ? disarm(each) : each)),
      ) as JsonValue
    },
  })
  // Each of these validates its arguments first.
  const meant = (args: unknown): unknown => lenient(definition.parameters, args, spec.keepZero)
  const forgiving: Tool = {
    ...definition,
    execute: (args, exec) => definition.execute(meant(args), exec),
    presentCall: (args) => definition.presentCall?.(meant(args)),
    isConcurrencySafe: (args) => definition.isConcurrencySafe?.(meant(args)) ?? false,
  }
  return Object.assign(forgiving, { [MUSTER_TOOL]: true })
}

/** Changes what one of the host's tools is about to be called with. The log keeps what the model sent. */
export function replaceArguments(exec: ToolExecution, args: unknown): void {
  Reflect.set(exec, 'arguments', args)
}

/** Offers tools to every agent for as long as `ctx` lives. `Muster.restrict` narrows that. */
export function registerTools(ctx: Context, tools: Tool[]): void {
  for (const each of tools) ctx.effect(() => ctx.tools.register(each))
}

export interface CommandSpec {
  name: string
  description: string
  hint: string
  /** Gets what was typed after the name, and returns the text to show. */
  run: (input: string, session: SessionInfo) => string | Promise<string>
}

/** Adds a slash command, in the profiles that have them. */
export function registerCommand(ctx: Context, { name, description, hint, run }: CommandSpec): void {
  ctx.inject(['commands'], (scope) => {
    addCommand(scope, {
      name,
      description,
      input: { hint },
      async handler({ agent, rawInput }) {
        try {
          return { kind: 'success', text: await run(rawInput.trim(), describe(agent)) }
        } catch (error) {
          if (isMusterError(error)) return { kind: 'error', text: `${error.message} [${error.code}]` }
          throw error
        }
      },
    })
  })
}
