import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'

const FAULT = 'musterSettingsFault'

/**
 * A row's `Config`. The host refuses to boot on a setting that fails its schema; with this, the row
 * gets its defaults and a note of the fault, on which `useMuster` keeps that one row off.
 */
export function rowConfig<Input, Output>(schema: Schema<Input, Output>): Schema<Input, Output> {
  const strict = schema['~standard']
  const validate = (value: unknown): unknown => {
    const result = strict.validate(value)
    if (result instanceof Promise || !result.issues) return result
    return {
      value: { ...schema({} as Input), [FAULT]: result.issues.map(({ message }) => message).join('; ') },
    }
  }
  return Object.defineProperty(schema, '~standard', { value: { ...strict, validate } })
}

type Checked = { [FAULT]?: string } | undefined

export function settingsFault(ctx: Context): string | undefined {
  // On later hosts `config` is the settings as they were written.
  const { effectiveConfig, config }: { effectiveConfig?: Checked; config: Checked } = ctx.fiber
  return (effectiveConfig ?? config)?.[FAULT]
}
