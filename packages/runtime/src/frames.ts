import { oneLine } from './format.ts'

/** The frames in which Muster says who is speaking. */
const TAGS = [
  'muster-brief',
  'muster-message',
  'muster-notice',
  'muster-post',
  'muster-progress',
  'muster-question',
  'task-notification',
] as const

/** The start of one of those, or of the host's own frame, in any spelling that a model would take for it. */
const FRAME_TAG = new RegExp(`<(?=[\\s\\p{Cf}/]{0,64}(?:${TAGS.join('|')}|system-reminder)(?![\\w-]))`, 'giu')

/** Keeps text from opening or closing a frame that the model trusts. All other text stays as it is. */
export const disarm = (text: string): string => text.replaceAll(FRAME_TAG, '&lt;')

const attribute = (value: string): string =>
  oneLine(value).replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

/** Wraps text for a prompt so that nothing in it can pose as another sender or as Muster. */
export function frame(
  tag: (typeof TAGS)[number],
  attributes: Record<string, string | undefined>,
  body: string,
): string {
  const head = Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${attribute(value)}"`))
    .join('')
  return `<${tag}${head}>\n${disarm(body)}\n</${tag}>`
}

/** What a frame holds, for a person to read. */
export const unframed = (text: string): string => /^<([\w-]+)[^\n]*>\n([^]*)\n<\/\1>$/.exec(text)?.[2] ?? text
