// The entries of the patch files that are meant for a row, also those that the host passes over without a word.
import { existsSync, readFileSync, unwatchFile, watchFile } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type Schema from '@deepseek-ai/schemastery'
import { detach } from '../../console.ts'
import { firstCopy } from '../../copies.ts'
import { idKey, quoted } from '../../text.ts'
import { rootContext } from '../context.ts'
import { isRecord } from '../../json.ts'
import { keyIn } from './typed.ts'

const PATCH_FILE = 'cordis.patch.yml'
const POLL_MS = 1000

const parser = await firstCopy('patches', () => import('./parse.ts'))

type Patch = Record<string, unknown>

interface LoaderEntry {
  options: { id: string }
  fiber?: { restart: () => unknown }
}

export interface Meant {
  /** Set if the host would not hand these settings to the row. */
  missed?: Patch
  /** Likewise, if it would not switch the row off. */
  disabled: boolean
  remarks: string[]
}

const fieldOf = (patch: Patch, name: string): unknown =>
  Object.entries(patch).find(([key]) => idKey(key) === name)?.[1]

function settingsIn(schema: Schema, patch: Patch) {
  const config = fieldOf(patch, 'config')
  const stray = Object.entries(patch).filter(([key]) => keyIn(schema, key))
  if (stray.length === 0 && config === undefined) return []
  const settings = { ...Object.fromEntries(stray), ...(isRecord(config) && config) }
  return [{ patch, settings, stray: stray.map(([key]) => key) }]
}

/** What the person meant by the entries for the row `id`, in the order in which the host applies them. */
export function meantFor(id: string, schema: Schema, patches: Patch[]): Meant {
  const own = patches.filter((patch) => !patch.insert && idKey(String(fieldOf(patch, 'id'))) === idKey(id))
  const switched = own.findLast((patch) => fieldOf(patch, 'disabled') !== undefined)
  const disabled = switched !== undefined && switched.id !== id && fieldOf(switched, 'disabled') === true
  const meant: Meant = { disabled, remarks: [] }
  const earlier = own.flatMap((patch) => settingsIn(schema, patch))
  const last = earlier.pop()
  if (!last) return meant
  const { patch, settings, stray } = last
  if (patch.id !== id || !('config' in patch) || stray.length > 0) meant.missed = settings
  if (stray.length > 0)
    meant.remarks.push(
      `the ${id} row has ${stray.join(', ')} outside \`config:\`. That is taken, but belongs one level down.`,
    )
  const kept = new Set(Object.keys(settings).map(idKey))
  const wiped = earlier.flatMap((each) => Object.keys(each.settings)).filter((key) => !kept.has(idKey(key)))
  if (wiped.length > 0)
    meant.remarks.push(
      `a later entry for ${quoted(id)} replaces the whole \`config\` of an earlier one, so these are not set: ${[...new Set(wiped)].join(', ')}. Put all in one entry.`,
    )
  return meant
}

/** The profile's file, then the home's. Undefined while one cannot be parsed, which the host reports itself. */
function patchesIn(files: string[]): Patch[] | undefined {
  try {
    return files
      .filter(existsSync)
      .flatMap((file) => parser().parsePatches(readFileSync(file, 'utf8')))
      .filter(isRecord)
  } catch {
    return undefined
  }
}

/** What is meant for the row of `ctx`. The row is loaded again when that changes, since the host may see no change. */
export function followPatches(ctx: Context, schema: Schema): Meant {
  const { entry } = ctx.fiber as { entry?: LoaderEntry }
  const files = [fileURLToPath(new URL(PATCH_FILE, rootContext(ctx).baseUrl)), dshHomePath(PATCH_FILE)]
  const meantBy = (patches: Patch[]): Meant => meantFor(entry?.options.id ?? '', schema, patches)
  const meant = meantBy(patchesIn(files) ?? [])
  const reloadIfChanged = (): void => {
    const patches = patchesIn(files)
    if (patches && !isDeepStrictEqual(meantBy(patches), meant))
      detach('reading the settings', () => entry?.fiber?.restart())
  }
  for (const file of files) {
    watchFile(file, { interval: POLL_MS, persistent: false }, reloadIfChanged)
    ctx.effect(() => () => unwatchFile(file, reloadIfChanged))
  }
  return meant
}
