import { structuredPatch } from 'diff'
import { clip, plural } from '../text.ts'
import type { Change } from './changes.ts'
import type { WorkingCopy } from './copy.ts'
import { readText, stateOf } from './versions.ts'

/** Characters in all, and the least that one file may take of them. */
const BUDGET = 12_000
const LEAST_SHARE = 2000
const OPTIONS = { context: 3, maxEditLength: 1500, stripTrailingCr: true }

function hunksOf(before: string, after: string, wanted: number): string {
  // Between a text and nothing there is nothing to search for, however long the text is.
  if (before === '' || after === '') {
    const lines = (before || after).slice(0, wanted + 1).split(/(?<=\n)/)
    return lines.map((line) => (before ? '-' : '+') + line).join('')
  }
  const hunks = structuredPatch('', '', before, after, '', '', OPTIONS)?.hunks
  if (!hunks) return '(too many lines differ to show)'
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ])
  return lines.join('\n') || '(only the line ends differ)'
}

/** One file's diff. Past `wanted` characters it may be incomplete. */
export async function bodyOf(copy: WorkingCopy, path: string, wanted = BUDGET): Promise<string> {
  const [base, mine] = [copy.base(path), copy.own(path)]
  const state = stateOf(mine)
  const mode =
    base && state && base.mode !== state.mode
      ? `mode ${base.mode.toString(8)} to ${state.mode.toString(8)}\n`
      : ''
  if (base?.hash === state?.hash) return mode
  const before = base ? await readText(copy.versions.locationOf(base)) : ''
  const after = state ? await readText(mine.location) : ''
  if (before === undefined || after === undefined) return `${mode}(binary or too large to show)`
  return mode + hunksOf(before.toString(), after.toString(), wanted)
}

/** A diff of bounded length that says what it leaves out. */
export async function diffOf(copy: WorkingCopy, changes: readonly Change[]): Promise<string> {
  const share = Math.max(LEAST_SHARE, Math.floor(BUDGET / changes.length))
  let diff = ''
  for (const [index, { path, kind }] of changes.entries()) {
    if (diff.length >= BUDGET) {
      return `${diff}[${plural(changes.length - index, 'more file')} not shown; name them in paths]\n`
    }
    const body = (await bodyOf(copy, path)).replace(/\n$/, '')
    const cut = body.length > share ? '\n[cut; name this file alone in paths, or read it]' : ''
    diff += `=== ${path} (${kind})\n${clip(body, share)}${cut}\n`
  }
  return diff
}
