import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import { optional } from '../context.ts'
import { complain } from './complaints.ts'
import { FORM_KEYS } from './form.ts'
import { followPatches } from './patch.ts'
import { keyIn, readSettings } from './typed.ts'

const WRITTEN = 'musterWrittenSettings'

export interface Given {
  /** The settings that a person has set, as opposed to defaults. */
  givenKeys: string[]
}

interface RowOptions {
  /** What to do about keys that the row does not have. */
  advise?: (unknown: string[]) => string | undefined
  /** The row has work to do while it is off, such as refusing children, so it does not fail. */
  staysLoaded?: boolean
}

const lastGood = new Map<string, unknown>()

/**
 * A row's `Config`. The host would refuse to boot on a bad setting, so this lets all through to `rowSettings`.
 * Since what was written is part of the result, a change in the page's form loads the row again as one in the file does.
 */
export function rowConfig<Input, Output>(schema: Schema<Input, Output>): Schema<Input, Output> {
  const { dict = {} } = schema
  for (const key of FORM_KEYS) {
    // This is all that `.volatile()` does. Earlier hosts lack that method, and ignore the mark.
    if (dict[key]) dict[key] = dict[key].extra('volatile' as keyof Schema['meta'], true)
  }
  const validate = (written: unknown) => ({ value: { ...schema({} as Input), [WRITTEN]: written } })
  return Object.defineProperty(schema, '~standard', { value: { ...schema['~standard'], validate } })
}

/** From 0.2.1 a row that fails is shown as failed on the Plugins page. Before, it stops the boot. */
const mayFail = (ctx: Context): boolean => optional(ctx, 'profileContext') !== undefined

/** The settings to run with: those written, or if they are bad the last good ones. Undefined if the row stays off. */
export function rowSettings<Settings extends object>(
  ctx: Context,
  row: string,
  schema: Schema<Settings>,
  config: Settings,
  { advise, staysLoaded }: RowOptions = {},
): (Settings & Given) | undefined {
  const { missed, disabled, remarks } = followPatches(ctx, schema as Schema)
  if (disabled) return undefined
  const read = readSettings(schema, missed ?? Reflect.get(config, WRITTEN))
  const complaints = [...remarks]
  if ('fault' in read) {
    const outcome = lastGood.has(row)
      ? 'keeps its last good settings until these'
      : 'stays off until its settings'
    complaints.push(`${row} ${outcome} are mended: ${read.fault}`)
  } else {
    lastGood.set(row, { ...read.settings, givenKeys: read.keys })
    const unknown = read.keys.filter((key) => !keyIn(schema as Schema, key))
    const advice = advise?.(unknown) ?? `Its settings are: ${Object.keys(schema.dict ?? {}).join(', ')}.`
    if (unknown.length > 0) complaints.push(`the ${row} row ignores ${unknown.join(', ')}. ${advice}`)
  }
  const withdraw = complain(ctx, row, complaints)
  // A row that has failed would not notice the mending of an entry that the host passes over.
  if (!lastGood.has(row) && !staysLoaded && !missed && mayFail(ctx)) throw new Error(complaints.at(-1))
  ctx.effect(() => withdraw)
  const inForce = lastGood.get(row) as (Settings & Given) | undefined
  // The page's form shows what the host holds as the row's config.
  if (inForce) Object.assign(config, schema({ ...inForce }))
  return inForce
}
