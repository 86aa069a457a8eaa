import { diff3Merge } from 'node-diff3'

/** Pairs of equal lines set the cost of a merge. This many take about a second. */
const MAX_PAIRS = 5e7

type LineEnd = '\n' | '\r\n' | 'mixed' | undefined

function lineEndOf(text: string): LineEnd {
  const bare = /(?<!\r)\n/.test(text)
  if (text.includes('\r\n')) return bare ? 'mixed' : '\r\n'
  return bare ? '\n' : undefined
}

const linesOf = (text: string): string[] => text.split(/(?<=\n)/)

function pairs(base: string[], other: string[]): number {
  const counts = new Map<string, number>()
  for (const line of base) counts.set(line, (counts.get(line) ?? 0) + 1)
  return other.reduce((sum, line) => sum + (counts.get(line) ?? 0), 0)
}

export type TextMerge = { merged: Buffer } | { conflict: string }

function mergeLines(base: string, ours: string, theirs: string): string | { conflict: string } {
  if (ours === base || ours === theirs) return theirs
  if (theirs === base) return ours
  const [original, mine, yours] = [linesOf(base), linesOf(ours), linesOf(theirs)]
  if (pairs(original, mine) + pairs(original, yours) > MAX_PAIRS) {
    return { conflict: 'both sides changed it, and it is too long to merge line by line' }
  }
  const regions = diff3Merge(mine, original, yours)
  const clash = regions.find(({ conflict }) => conflict)?.conflict
  if (clash) return { conflict: `both sides changed it near line ${clash.aIndex + 1}` }
  return regions.flatMap(({ ok }) => ok ?? []).join('')
}

/**
 * Merges three versions of a text, byte for byte in any ASCII-based encoding.
 * Our line ends stay, unless converting them is all that the other side did.
 */
export function mergeText(baseBytes: Buffer, ourBytes: Buffer, theirBytes: Buffer): TextMerge {
  const raw = [baseBytes, ourBytes, theirBytes].map((bytes) => bytes.toString('latin1'))
  const [baseEnd, ourEnd, theirEnd] = raw.map(lineEndOf)
  const uniform = ![baseEnd, ourEnd, theirEnd].includes('mixed')
  const [base = '', ours = '', theirs = ''] = uniform ? raw.map((text) => text.replaceAll('\r\n', '\n')) : raw
  const merged = mergeLines(base, ours, theirs)
  if (typeof merged !== 'string') return merged
  const end = theirs === base && theirEnd !== baseEnd ? theirEnd : (ourEnd ?? theirEnd)
  return { merged: Buffer.from(uniform && end === '\r\n' ? merged.replaceAll('\n', end) : merged, 'latin1') }
}
