import { type StructuredPatch, structuredPatch } from 'diff'
import { clip, plural } from '../../text.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { probe } from '../files/disk.ts'
import { pause } from '../files/pace.ts'
import { type FileStep, kindOf, stateOf } from '../files/states.ts'
import { readText } from '../files/versions.ts'
import { shown } from '../workers.ts'
import { changesOf } from './changes.ts'
import { findRenames } from './renames.ts'

/** Characters for several files, and the least that one of them may take. */
const BUDGET = 12_000
const LEAST_SHARE = 2000
const FETCHED_AHEAD = 150
const QUICK_EDITS = 200
const OPTIONS = { context: 3, maxEditLength: 4000, stripTrailingCr: true }

const signed = (sign: string, text: string): string =>
  text === '' ? '' : `${sign}${text.replace(/\n$/, '').replaceAll('\n', `\n${sign}`)}\n`

async function hunksOf(before: string, after: string): Promise<string> {
  // With a callback a long search gives way to the host after each of its rounds.
  const search = () =>
    new Promise<StructuredPatch | undefined>((callback) =>
      structuredPatch('', '', before, after, '', '', { ...OPTIONS, callback }),
    )
  const quick = () =>
    structuredPatch('', '', before, after, '', '', { ...OPTIONS, maxEditLength: QUICK_EDITS })
  const patch = before && after ? (quick() ?? (await search())) : undefined
  if (!patch) return signed('-', before) + signed('+', after)
  const lines = patch.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ])
  return lines.join('\n')
}

function noteOn(before: string, after: string): string {
  const [had, has] = [before, after].map((text) => (text.includes('\r\n') ? 'CRLF' : 'LF'))
  if (before === '' || after === '') return ''
  if (had !== has) return `line ends ${had} to ${has}\n`
  return before.replaceAll(/\s/g, '') === after.replaceAll(/\s/g, '') ? '(only white space differs)\n' : ''
}

/** The whole diff from a step's base to what `root` has at its path. With no root, to the step's stored version. */
export async function bodyOf(
  { worker, versions }: WorkingCopy,
  { path, before: base, after }: FileStep,
  root: string | null = worker.root,
): Promise<string> {
  const file = root === null ? undefined : probe(root, path)
  const now = after && file ? await stateOf(file) : after
  const [was, is] = [base, now].map((state) => state && (state.mode & 0o777).toString(8))
  const mode = kindOf(base) === kindOf(now) && was !== is ? `mode ${was} to ${is}\n` : ''
  if ((base?.hash ?? '') === (now?.hash ?? '')) return mode
  const baseText =
    base && kindOf(base) === 'file'
      ? await versions.text(base, path).catch(() => 'lost' as const)
      : Buffer.alloc(0)
  if (baseText === 'lost') return `${mode}(the version that it started from is damaged or gone)`
  const text =
    now && kindOf(now) === 'file' ? await (file ? readText(file.location) : versions.text(now, path)) : ''
  if (baseText === undefined || text === undefined) return `${mode}(binary or too large to show)`
  const texts = [baseText.toString(), text.toString()] as const
  return mode + noteOn(...texts) + (await hunksOf(...texts))
}

/** A diff that says what it leaves out. That of one file, or of one rename, is whole. */
export async function diffOf(copy: WorkingCopy, steps: readonly FileStep[]): Promise<string> {
  const { worker } = copy
  const renames = await findRenames(copy, steps)
  const renamed = new Set(renames.values())
  const changes = new Map(changesOf(worker, steps).map((change) => [change.path.replace(/\/$/, ''), change]))
  const listed = steps.filter((step) => !renamed.has(step) && changes.has(shown(worker, step.path)))
  const share = listed.length === 1 ? Infinity : Math.max(LEAST_SHARE, Math.floor(BUDGET / listed.length))
  await copy.versions.fetch(listed.slice(0, FETCHED_AHEAD).map(({ before }) => before))
  let diff = ''
  for (const [index, step] of listed.entries()) {
    if (diff.length >= BUDGET)
      return `${diff}[${plural(listed.length - index, 'more file')} not shown; name them in paths]\n`
    await pause()
    const [change, from] = [changes.get(shown(worker, step.path)), renames.get(step.path)]
    const body = (await bodyOf(copy, { ...step, before: from?.before ?? step.before })).replace(/\n$/, '')
    const cut = body.length > share ? '\n[cut; name this file alone in paths]' : ''
    const what = from ? `renamed from ${shown(worker, from.path)}` : change?.kind
    diff += `=== ${change?.path} (${what})\n${body && `${clip(body, share)}${cut}\n`}`
  }
  return diff
}
