import { diff3Merge, diffIndices } from 'node-diff3'
import type { Clash, Side } from '../../phrases/review.ts'

/** Pairs of equal lines set the cost of a merge. This many take about a second. */
const MAX_PAIRS = 5e7

export type { Clash, Side }

/** What to do where both sides changed the same lines: keep one side's, or both between markers with these names. */
export interface Resolution {
  prefer?: Side
  markers?: [ours: string, theirs: string]
}

type LineEnd = '\n' | '\r\n' | 'mixed' | undefined

function lineEndOf(text: string): LineEnd {
  const bare = /(?<!\r)\n/.test(text)
  if (text.includes('\r\n')) return bare ? 'mixed' : '\r\n'
  return bare ? '\n' : undefined
}

const linesOf = (text: string): string[] => (text === '' ? [] : text.split(/(?<=\n)/))

function pairs(base: string[], other: string[]): number {
  const counts = new Map<string, number>()
  for (const line of base) counts.set(line, (counts.get(line) ?? 0) + 1)
  return other.reduce((sum, line) => sum + (counts.get(line) ?? 0), 0)
}

/** Whether `later` differs from `base` in each place that `changed` does, and so has that change or has built on it. */
export function followsChange(base: Buffer, changed: Buffer, later: Buffer): boolean {
  const [original = [], ...others] = [base, changed, later].map((bytes) => linesOf(bytes.toString('latin1')))
  if (others.some((lines) => pairs(original, lines) > MAX_PAIRS)) return false
  const [wanted = [], made = []] = others.map((lines) =>
    diffIndices(original, lines).map(({ buffer1: [start, length], buffer2: [, added] }) => ({
      start,
      end: start + length,
      added,
    })),
  )
  return wanted.every(({ start, end }) =>
    made.some((each) =>
      start === end
        ? each.start <= start && start <= each.end && each.added > each.end - each.start
        : each.start < end && start < each.end,
    ),
  )
}

export const hasOwnMarkers = (text: Buffer): boolean => /^<{7} yours\r?$/m.test(text.toString('latin1'))

export const countMarkers = (text: Buffer): number =>
  text.toString('latin1').match(/^(<{7}|>{7}) /gm)?.length ?? 0

const asLatin1 = (text: string): string => Buffer.from(text).toString('latin1')
const asUtf8 = (text: string): string => Buffer.from(text, 'latin1').toString()
const ended = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`)

function resolved(clash: Omit<Clash, 'line'>, { prefer, markers = ['ours', 'theirs'] }: Resolution): string {
  if (prefer) return clash[prefer]
  const [ours, theirs] = markers.map(asLatin1)
  return `<<<<<<< ${ours}\n${ended(clash.ours)}=======\n${ended(clash.theirs)}>>>>>>> ${theirs}\n`
}

/**
 * Merges three versions of a text, byte for byte in any ASCII-based encoding. The line ends are those of the side that
 * converted them. Undefined for a text that would take too long.
 */
export function mergeText(
  baseBytes: Buffer,
  ourBytes: Buffer,
  theirBytes: Buffer,
  resolution: Resolution = {},
): { merged: Buffer; clashes: Clash[] } | undefined {
  const raw = [baseBytes, ourBytes, theirBytes].map((bytes) => bytes.toString('latin1'))
  const [baseEnd, ourEnd, theirEnd] = raw.map(lineEndOf)
  const uniform = ![baseEnd, ourEnd, theirEnd].includes('mixed')
  const [base = [], ours = [], theirs = []] = raw.map((text) =>
    linesOf(uniform ? text.replaceAll('\r\n', '\n') : text),
  )
  if (pairs(base, ours) + pairs(base, theirs) > MAX_PAIRS) return undefined
  const clashes: Clash[] = []
  const parts = diff3Merge(ours, base, theirs).map(({ ok = [], conflict }) => {
    if (!conflict) return ok.join('')
    const clash = { ours: conflict.a.join(''), theirs: conflict.b.join('') }
    clashes.push({ line: conflict.aIndex + 1, ours: asUtf8(clash.ours), theirs: asUtf8(clash.theirs) })
    return resolved(clash, resolution)
  })
  const end = baseEnd && theirEnd && theirEnd !== baseEnd ? theirEnd : (ourEnd ?? theirEnd)
  const merged = uniform && end === '\r\n' ? parts.join('').replaceAll('\n', end) : parts.join('')
  return { merged: Buffer.from(merged, 'latin1'), clashes }
}
