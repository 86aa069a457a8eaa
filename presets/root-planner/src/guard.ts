import type { Context } from '@deepseek-ai/cordis'
import { guardChildren } from '@dsh-muster/runtime/fence'
import { PRESET } from './preset.ts'

export const name = 'root-planner-guard'
export const inject = ['tools']

export function apply(ctx: Context): void {
  guardChildren(ctx, name, [PRESET])
}
