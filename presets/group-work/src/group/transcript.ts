import { readFile } from 'node:fs/promises'
import { formatReceipt, messageOf, MusterError } from '@dsh-muster/runtime'
import { byline, postKey, type ProtocolMessage, tasksOf, wordTimeline } from '@dsh-muster/runtime/rooms'
import { codeBlock, number, oneLine } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { postsOf } from './protocol.ts'
import type { Report } from './report.ts'

/** Text on one line that Markdown shows as it is. */
const plain = (text: string): string => oneLine(text).replaceAll(/[\\`*_[\]<>|&~#!]/g, '\\$&')
const block = (text: string): string => codeBlock(text, 'text')
const time = (at: number): string => `${new Date(at).toISOString().slice(0, 19).replace('T', ' ')} UTC`

const deedOf = ({ type, approve }: ProtocolMessage): string =>
  ({
    plan_approval_request: 'Asks for approval of a plan.',
    plan_approval_response: approve ? 'Approves the plan.' : 'Turns the plan down.',
    shutdown_request: 'Asks it to finish.',
    shutdown_response: approve ? 'Agrees to finish.' : 'Declines to finish.',
  })[type]

export async function readTranscript({ state: { transcript } }: Group): Promise<string> {
  if (!transcript) throw new MusterError('no-transcript')
  return readFile(transcript, 'utf8').catch((error: unknown) => {
    throw new MusterError('no-transcript/unreadable', { cause: messageOf(error) })
  })
}

/** The whole room as Markdown, directed messages included. What an agent wrote stays text. */
export function transcriptOf(group: Group, report: Omit<Report, 'transcript'>): string {
  const { room, state } = group
  const members = report.members.flatMap(({ name, role, receipt }) => [
    `### ${plain(name)}: ${plain(role)}`,
    block(`Ended: ${receipt.ended}\n${formatReceipt(receipt)}`),
  ])
  const tasks = tasksOf(room).flatMap(
    ({ id, title, description, status, owner, dependsOn, reason, result, receipt }) => {
      const facts = [
        `\`${status}\``,
        owner && plain(owner),
        dependsOn.length > 0 && `after ${dependsOn.join(', ')}`,
      ]
      return [
        `### ${id}: ${plain(title)}`,
        facts.filter(Boolean).join(' · '),
        ...Object.entries({
          Description: description,
          Reason: reason,
          Result: result,
          Receipt: receipt,
        }).flatMap(([what, text]) => (text ? [`${what}:`, block(text)] : [])),
      ]
    },
  )
  const posts = postsOf(group).flatMap(({ number: nth, at, from, origin, to, text, protocol }) => {
    const missed = group.members
      .filter(({ id }) => ['pending', 'withdrawn'].includes(room.mail.stateOf(id, postKey(room, nth)) ?? ''))
      .map(({ name }) => plain(name))
    const unread = missed.length > 0 ? ` (never read by ${missed.join(', ')})` : ''
    const said = protocol
      ? [deedOf(protocol), ...(protocol.note ? [block(protocol.note)] : [])]
      : [block(text)]
    return [`**${plain(byline(from, origin))}** to ${plain(to ?? 'all')}, ${time(at)}${unread}`, ...said]
  })
  const section = (title: string, parts: string[]): string[] => [
    `## ${title}`,
    ...(parts.length > 0 ? parts : ['None.']),
  ]
  const parts = [
    `# ${plain(room.name)}`,
    `Opened ${time(room.stored.createdAt)}, closed ${time(Date.now())}: ${plain(report.reason)}. The members used ${number(report.tokens)} tokens.`,
    ...section('Goal', [block(state.goal)]),
    ...section('Stopping condition', [block(state.stopWhen)]),
    ...section('Members', members),
    ...section('Tasks', tasks),
    ...section('Messages', posts),
    ...section('Timeline', [
      room.timeline.map(({ at, line }) => `- ${time(at)}: ${plain(wordTimeline(line))}`).join('\n'),
    ]),
  ]
  return `${parts.join('\n\n')}\n`
}
