import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'

const NOTES = 'musterSettingsNotes'

interface Notes {
  /** Why the settings are invalid. */
  fault?: string
  /** The keys that the row does not have, and what to do about them. */
  ignored?: string
}

/**
 * A row's `Config`. The host refuses to boot on a setting that fails its schema, and says nothing of one
 * that it does not know. With this the row gets notes of both, on which `useMuster` acts.
 */
export function rowConfig<Input, Output>(
  schema: Schema<Input, Output>,
  advise?: (unknown: string[]) => string | undefined,
): Schema<Input, Output> {
  const strict = schema['~standard']
  const known = Object.keys(schema.dict ?? {})
  const noted = (value: unknown, notes: Notes) => ({ value: { ...(value as object), [NOTES]: notes } })
  const validate = (value: unknown): unknown => {
    const result = strict.validate(value)
    if (result instanceof Promise) return result
    if (result.issues)
      return noted(schema({} as Input), { fault: result.issues.map(({ message }) => message).join('; ') })
    const unknown = Object.keys(value ?? {}).filter((key) => !known.includes(key))
    if (unknown.length === 0) return result
    const advice = advise?.(unknown) ?? `Its settings are: ${known.join(', ')}.`
    return noted(result.value, { ignored: `${unknown.join(', ')}. ${advice}` })
  }
  return Object.defineProperty(schema, '~standard', { value: { ...strict, validate } })
}

type Checked = { [NOTES]?: Notes } | undefined

export function settingsNotes(ctx: Context): Notes {
  // On later hosts `config` is the settings as they were written.
  const { effectiveConfig, config }: { effectiveConfig?: Checked; config: Checked } = ctx.fiber
  return (effectiveConfig ?? config)?.[NOTES] ?? {}
}
