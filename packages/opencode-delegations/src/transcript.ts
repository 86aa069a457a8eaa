import type { Run } from '@dsh-muster/delegation-core'
import { number, plural } from '@dsh-muster/runtime/text'
import type { Failure, Message } from './host.ts'

export type Verdict = Pick<Run, 'status' | 'reason'>

const repliesIn = (messages: Message[]): Message[] =>
  messages.filter(({ info }) => info.role === 'assistant' && info.summary !== true)

const textOf = ({ parts }: Message): string =>
  parts.flatMap(({ type, text }) => (type === 'text' && text?.trim() ? [text] : [])).join('\n\n')

export const failed = (reason: string): Verdict => ({ status: 'failed', reason })

export const verdictOnFailure = ({ name, data }: Failure): Verdict =>
  name === 'MessageAbortedError'
    ? { status: 'stopped', reason: 'It was aborted.' }
    : failed(data?.message ?? name)

/** How the session's last message says that its turn ended, if it says so. */
export function verdictOn(messages: Message[]): Verdict | undefined {
  const last = messages.at(-1)
  if (last?.info.error) return verdictOnFailure(last.info.error)
  if (last?.info.role !== 'assistant' || last.info.summary === true) return undefined
  const { finish = 'unknown' } = last.info
  if (finish === 'length') return failed("The answer was cut off at the model's output limit.")
  // After these, OpenCode asks the model again.
  if (['tool-calls', 'unknown'].includes(finish) || last.parts.some(({ type }) => type === 'tool'))
    return undefined
  if (finish !== 'stop') return failed(`The model ended its answer with "${finish}".`)
  return textOf(last) ? { status: 'done' } : failed('It ended without an answer.')
}

/** A finished run leaves its last message; any other leaves all that it said. */
export function endingOf(messages: Message[], verdict: Verdict): Verdict & Pick<Run, 'result' | 'receipt'> {
  const texts = repliesIn(messages).map(textOf).filter(Boolean)
  const result = (verdict.status === 'done' ? texts.slice(-1) : texts).join('\n\n')
  return { ...verdict, result, receipt: receiptOf(messages) }
}

function receiptOf(messages: Message[]): string {
  const calls = messages.flatMap(({ parts }) => parts.filter(({ type }) => type === 'tool'))
  const byTool = [...Map.groupBy(calls, ({ tool }) => tool)].map(([tool, made]) => `${tool} ${made.length}`)
  const errors = calls.filter(({ state }) => state?.status === 'error').length
  const tokens = messages.reduce(
    (sum, { info: { tokens: used } }) => sum + (used ? used.input + used.output + used.reasoning : 0),
    0,
  )
  return [
    plural(calls.length, 'tool call') + (calls.length > 0 ? ` (${byTool.join(', ')})` : ''),
    ...(errors > 0 ? [`${number(errors)} refused or failed`] : []),
    plural(tokens, 'token'),
  ].join(', ')
}
