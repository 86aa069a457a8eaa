import { type Message, textOf } from './events.ts'

/** One letter that Muster delivered. */
export interface Letter {
  tag: string
  attributes: Record<string, string | undefined>
  body: string
  /** When it was sent, which may be long before it was read. */
  at: number
}

/** Muster disarms these tags in whatever a frame holds, so the first closing tag is the frame's own. */
const FRAME = /^<([\w-]+)([^\n>]*)>\n([^]*?)\n<\/\1>$/gm
const ATTRIBUTE = / ([\w-]+)="([^"]*)"/g

const unescaped = (value: string): string =>
  value.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&gt;', '>')

const isFromMuster = ({ source }: Message): boolean =>
  source?.kind === 'plugin:muster' || (source?.kind === 'plugin' && source.plugin === 'muster')

/** A message's id ends with a stamp for each letter in it: the letter's number, then its time in base 36. */
const sendingTimes = ({ id = '' }: Message): number[] =>
  Array.from(id.split('_mail_')[1]?.matchAll(/\d+-([\da-z]+)/g) ?? [], ([, at = '']) => parseInt(at, 36))

/** The letters in a message that entered a log at `readAt`. What a person or an agent wrote holds none. */
export function lettersIn(message: Message, readAt: number): Letter[] {
  if (!isFromMuster(message)) return []
  const times = sendingTimes(message)
  // A copy, because each part of a match would keep the whole message in memory.
  return structuredClone(
    Array.from(textOf(message.content).matchAll(FRAME), ([, tag = '', head = '', body = ''], nth) => ({
      tag,
      attributes: Object.fromEntries(
        Array.from(head.matchAll(ATTRIBUTE), ([, name = '', value = '']) => [name, unescaped(value)]),
      ),
      body,
      at: times[nth] ?? readAt,
    })),
  )
}
