/** One plugin of a preset, or a group of them, as DSH reads it. */
export interface PresetRow {
  id?: string
  name: string
  group?: boolean
  config?: unknown
}

/** How one of Muster's presets differs from the host's `standard`, of which it has all the rest. */
export interface Recipe {
  id: string
  name: string
  description: string
  order: number
  persona: URL
  /** The ids of the rows and groups that it leaves out. */
  without: readonly string[]
  /** Settings by row id, laid over the host's. */
  settings?: Record<string, object>
}

const PERSONA = '@deepseek-ai/dsh-persona'

/** `persona` is the settings of the persona's row, whose fields differ by release. */
export function applyRecipe(
  standard: PresetRow[],
  { without, settings = {} }: Recipe,
  persona: object,
): PresetRow[] {
  const adapt = (rows: PresetRow[]): PresetRow[] =>
    rows
      .filter(({ id = '', name }) => name !== PERSONA && !without.includes(id))
      .map((row) => {
        if (row.group) return { ...row, config: adapt(row.config as PresetRow[]) }
        const own = settings[row.id ?? '']
        return own ? { ...row, config: { ...(row.config as object), ...own } } : row
      })
  return [{ id: 'persona', name: PERSONA, config: persona }, ...adapt(structuredClone(standard))]
}
