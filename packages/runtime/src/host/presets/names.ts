import type { Context } from '@deepseek-ai/cordis'
import { PRESETS_IN_CHINESE } from '../../phrases/menus.ts'
import { idKey } from '../../text.ts'
import { optional } from '../context.ts'

interface Presets {
  list: () => Promise<{ id: string; name?: string }[]>
}

/** What the page calls the host's own presets, less "mode". The host's list does not have these names. */
const SHOWN_AS: Record<string, string[]> = {
  standard: ['标准'],
  minimal: ['极简'],
  code: ['ptc'],
  ptc: ['code'],
  cordis: ['creator', '创造'],
}

const keyOf = (name: string): string => idKey(name).replace(/(mode|模式)$/, '')

/** The ids of the presets that a person has named, and the names that match none. Undefined in a profile without presets. */
export async function findPresets(
  ctx: Context,
  names: readonly string[],
): Promise<{ ids: string[]; unknown: string[]; known: string[] } | undefined> {
  const presets = await optional<Presets>(ctx, 'agentPresets')?.list()
  if (!presets) return undefined
  const idsFor = (typed: string): string[] =>
    presets
      .filter(({ id, name = id }) =>
        [id, name, PRESETS_IN_CHINESE[id]?.name ?? id, ...(SHOWN_AS[id] ?? [])].some(
          (each) => keyOf(each) === keyOf(typed),
        ),
      )
      .map(({ id }) => id)
  return {
    ids: names.flatMap(idsFor),
    unknown: names.filter((name) => idsFor(name).length === 0),
    known: presets.map(({ id }) => id),
  }
}
