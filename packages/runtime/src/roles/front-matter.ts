import { idKey } from '../text.ts'
import { Fault, Field, readYaml } from './field.ts'

export interface Markdown {
  entries: Field[]
  body: string
}

const ENTRY = /^["']?([\p{L}_][\p{L}\p{N}_-]*)["']?[ \t]*[:：](.*)$/u
const LOOKS_LIKE_ENTRY = /^[\s"'-]*([\w-]+)["']?\s*[:：=]/

const isRule = (line: string): boolean => /^-{3,}\s*$/.test(line)

/** A limit that is taken for prose would leave the role wider than its author meant. */
function assertNoLimitIn(
  lines: string[],
  firstLine: number,
  limits: readonly string[],
  advice: string,
): void {
  for (const [index, line] of lines.entries()) {
    const key = idKey(LOOKS_LIKE_ENTRY.exec(line)?.[1] ?? '')
    const limit = limits.find((each) => idKey(each) === key)
    if (limit) throw new Fault(firstLine + index, `"${limit}" ${advice}`)
  }
}

function strictly(text: string, firstLine: number): Field[] | Fault {
  try {
    return readYaml(text, firstLine).entries()
  } catch (error) {
    if (error instanceof Fault) return error
    throw error
  }
}

/** One entry as YAML if it is that, or else as the text after its colon. */
function readEntry([head = '', ...rest]: string[], line: number, limits: readonly string[]): Field[] {
  const [, key, value = ''] = ENTRY.exec(head) ?? []
  const entries = strictly([key ? `${key}: ${value}` : head, ...rest].join('\n'), line)
  if (Array.isArray(entries)) return entries
  const isStructured = /^\s*([[{]|$)/.test(value) && limits.some((each) => idKey(each) === idKey(key ?? ''))
  if (!key || isStructured) throw entries
  assertNoLimitIn(rest, line + 1, limits, 'must start its line, with a colon after it')
  return [new Field(key, line, [value, ...rest].join('\n'))]
}

/** Published agents often have a description with colons, or with examples that run over many lines. */
function leniently(lines: string[], firstLine: number, limits: readonly string[]): Field[] {
  const starts = lines.flatMap((line, index) => (index === 0 || ENTRY.test(line) ? [index] : []))
  return starts.flatMap((start, index) =>
    readEntry(lines.slice(start, starts[index + 1]), firstLine + start, limits),
  )
}

/** Splits a file into its front matter and the rest. The keys in `limits` are never passed over. */
export function readMarkdown(text: string, limits: readonly string[], isOptional: boolean): Markdown {
  const lines = text.split('\n')
  const open = lines.findIndex((line) => line.trim() !== '')
  if (!isRule(lines[open] ?? '')) {
    if (!isOptional) throw new Fault(1, 'it has no front matter')
    assertNoLimitIn(lines, 1, limits, 'belongs in a front matter, between two lines of --- at the top')
    return { entries: [], body: text.trim() }
  }
  const close = lines.findIndex((line, index) => index > open && isRule(line))
  if (close < 0) throw new Fault(open + 1, 'its front matter has no closing ---')
  const [matter, body] = [lines.slice(open + 1, close), lines.slice(close + 1)]
  const entries = strictly(matter.join('\n'), open + 2)
  return {
    entries: Array.isArray(entries) ? entries : leniently(matter, open + 2, limits),
    body: body.join('\n').trim(),
  }
}
