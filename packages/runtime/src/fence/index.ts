import type { Context } from '@deepseek-ai/cordis'
import { firstCopy } from '../copies.ts'
import { refuseChildren } from '../host/confine/refuse.ts'
import { refuseOrphans } from '../host/presets/orphans.ts'
import type { Given } from '../host/settings/row.ts'
import type { Muster } from '../muster.ts'
import { useMuster } from '../share.ts'
import { isAmong, type Presets } from './coverage.ts'
import type { Fence } from './fence.ts'
import { coverNamed } from './guard.ts'
import type { FenceSettings } from './settings.ts'

const code = await firstCopy('fence', () => import('./fence.ts'))

/** The host's one fence. Only the packages that need it carry its code. */
export const fenceOf = (muster: Muster): Fence =>
  muster.part('fence', (ctx) => new (code().Fence)(ctx, muster))

/** For a row that stays off: the children that it would have bound do not run. */
export function refuseUnguarded(ctx: Context, row: string, presets: Presets): void {
  refuseChildren(
    ctx,
    (child) => isAmong(presets, child),
    () =>
      `${row} cannot guard this agent, because it failed to load, its settings are bad or the installed Muster packages differ in version. The host's console says which.`,
  )
}

/** For the row of a preset with fenced workers: once it is off, the conversations that stay open start no more. */
export function refuseOnceOff(ctx: Context, row: string, preset: string): void {
  const reason = `${row} is switched off, so this conversation can run no new worker. A person can switch it on again. Until then, do the work yourself.`
  refuseOrphans(ctx, preset, reason, (root, child) => root.get('muster')?.agents.hasOwnFolder(child) ?? false)
}

/** A guard row: fences the children of `presets`, or refuses them if it cannot. */
export function guardChildren(
  ctx: Context,
  row: string,
  presets: Presets,
  settings?: FenceSettings & Given,
): void {
  const loaded = useMuster(ctx, row, (muster, scope) => {
    try {
      if (settings) fenceOf(muster).configure(row, settings)
      if (presets === 'all') scope.effect(() => fenceOf(muster).cover(presets))
      else coverNamed(scope, row, muster, fenceOf(muster), presets)
    } catch (error) {
      refuseUnguarded(ctx, row, presets)
      throw error
    }
  })
  if (!loaded) refuseUnguarded(ctx, row, presets)
}

export type { Fence }
export { type FenceSettings, fenceSettings } from './settings.ts'
