import { z } from 'zod'
import type { Chat } from '../host/chat.ts'
import { call, type Reply } from '../model/replies.ts'
import type { ModelRequest } from '../model/request.ts'
import type { Rig } from '../rig.ts'
import type { Random } from './random.ts'

const Said = z.object({ content: z.array(z.object({ text: z.string().default('') })) })

/** A text that no other has. It is `sure` once the host has acknowledged it. */
export interface Sent {
  text: string
  sure: boolean
}

/** Work that runs while the host is being killed, and the check that it came through whole. */
export interface Load {
  /** Does one small thing, such as sending a message. It may fail at any point, as the host dies. */
  act: () => Promise<void>
  /** Lets the work come to rest on a live host, and returns each broken promise. */
  audit: () => Promise<string[]>
  /** How many messages the host has accepted. */
  readonly accepted: number
}

export type LoadFactory = (rig: Rig, random: Random) => Promise<Load>

/** Returns a group's status. Three kills in a row rightly leave a member interrupted, so it resumes such a group. */
export async function tendGroup(chair: Chat): Promise<string> {
  const status = await chair.command('/agents-group-work status')
  if (status.includes(': interrupted')) await chair.command('/agents-group-work resume')
  return status
}

/** Everything that a conversation's log holds as input to its model. Fails if the log is unreadable. */
export async function inputsOf(chat: Chat, id = chat.id): Promise<string> {
  const events = await chat.history(id)
  const inputs = events.filter(({ type }) => type === 'user/message')
  return inputs.flatMap(({ data }) => Said.parse(data).content.map(({ text }) => text)).join('\n')
}

/** Not the text itself, which a notice that quotes the agent's last words would seem to deliver again. */
const tagOf = (text: string): string => `Sending ${text.toUpperCase()}`

/** Notes `text` as sent. After a crash a request can hold the result of an earlier call than the last, so the call is tagged. */
export function sending(sent: Sent[], text: string, tool: string, args: object): Reply {
  sent.push({ text, sure: false })
  return call(tool, args, { text: tagOf(text) })
}

export function acknowledge(sent: Sent[], { messages, results }: ModelRequest, success: RegExp): void {
  const called = messages.findLast(({ role }) => role === 'assistant')?.content
  const last = sent.find(({ text }) => tagOf(text) === called)
  if (last && results.some((result) => success.test(result))) last.sure = true
}

/** Compares what a recipient's log holds with what was sent, in order. */
export function auditMessages(who: string, sent: Sent[], log: string): string[] {
  const problems: string[] = []
  let last = -1
  for (const { text, sure } of sent) {
    const at = log.indexOf(text)
    if (at < 0 && sure) problems.push(`${who} lost ${text}`)
    if (at !== log.lastIndexOf(text)) problems.push(`${who} got ${text} twice`)
    if (at >= 0 && at < last) problems.push(`${who} got ${text} out of order`)
    last = Math.max(last, at)
  }
  return problems
}
