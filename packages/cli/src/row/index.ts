// The row `muster-run`, which drives one run inside DSH for the `muster` command that started that host.
import type { Context } from '@deepseek-ai/cordis'
import { useMuster, warn } from '@dsh-muster/runtime'
import { causesOf, declareRun, exitHost } from '@dsh-muster/runtime/scripted'
import { tell } from './channel.ts'
import { host, Order } from './hosting.ts'

export const name = 'muster-run'
export const inject = ['tools']

export function apply(ctx: Context, written: unknown): void {
  const order = Order.safeParse(written).data
  // With no root, this still keeps the host from taking up every run that was cut off.
  declareRun(ctx, order?.root ?? '')
  if (!order) {
    warn('this profile is for `muster run`, and does nothing by itself.')
    return exitHost(ctx, 2)
  }
  const refuse = (error: unknown): void => {
    tell({ type: 'refused', text: causesOf(error) })
    exitHost(ctx, 2)
  }
  if (!useMuster(ctx, name, (muster, scope) => void host(scope, muster, order).catch(refuse)))
    refuse('The profile "muster" has a Muster package of another build. Remove it, or upgrade it.')
}
