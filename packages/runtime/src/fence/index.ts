import type { Context } from '@deepseek-ai/cordis'
import { refuseChildren } from '../host/confine/refuse.ts'
import type { Muster } from '../muster.ts'
import { useMuster } from '../share.ts'
import { Fence, isAmong, type Presets } from './fence.ts'

/** The host's one fence. Only the packages that need it carry its code. */
export const fenceOf = (muster: Muster): Fence => muster.part('fence', (ctx) => new Fence(ctx, muster))

/** A guard row: fences the children of `presets`, or refuses them if the runtime is of another version. */
export function guardChildren(ctx: Context, row: string, presets: Presets): void {
  if (useMuster(ctx, row, (muster, scope) => void scope.effect(() => fenceOf(muster).cover(presets)))) return
  refuseChildren(
    ctx,
    (child) => isAmong(presets, child),
    `${row} cannot fence this agent, because the installed Muster packages differ in version. Install the same version of each.`,
  )
}
