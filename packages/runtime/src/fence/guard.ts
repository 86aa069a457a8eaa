import type { Context } from '@deepseek-ai/cordis'
import { beforeEachStep, refuseChildren } from '../host/confine/refuse.ts'
import { findPresets } from '../host/presets/names.ts'
import { complain } from '../host/settings/complaints.ts'
import type { Muster } from '../muster.ts'
import { listOf, quoted } from '../text.ts'
import { isAmong } from './coverage.ts'
import type { Fence } from './fence.ts'

/**
 * Fences the children of presets that a person has named, by id or as the page shows them. A name that matches none
 * may have meant any, so the children that the others leave out are refused.
 */
export function coverNamed(
  ctx: Context,
  row: string,
  { host }: Muster,
  fence: Fence,
  names: readonly string[],
): void {
  const ids = [...names]
  let fault: string | undefined
  let isSettled = false
  let withdraw: (() => void) | undefined
  ctx.effect(() => () => withdraw?.())
  ctx.effect(() => fence.cover(ids))
  refuseChildren(
    ctx,
    (child) => fault !== undefined && !isAmong(ids, child),
    () => fault ?? '',
  )
  // Presets come and go, so a name that matched none is looked up again.
  beforeEachStep(ctx, async () => {
    if (isSettled) return
    await host.process.booted()
    const { ids: found = [], unknown = [], known = [] } = (await findPresets(ctx, names)) ?? {}
    ids.splice(0, ids.length, ...found)
    isSettled = unknown.length === 0
    const before = fault
    fault = isSettled
      ? undefined
      : `${row} is set to fence the preset ${listOf(unknown.map(quoted), 10)}, and there is none of that name. Until a person mends its \`presets\`, no agent runs unfenced. The presets are: ${known.join(', ')}.`
    if (fault !== before) withdraw = complain(ctx, `${row} presets`, fault ? [fault] : [])
    fence.refresh()
  })
}
