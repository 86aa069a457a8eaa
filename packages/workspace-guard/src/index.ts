import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { rowConfig, rowSettings } from '@dsh-muster/runtime'
import { type FenceSettings, fenceSettings, guardChildren, refuseUnguarded } from '@dsh-muster/runtime/fence'
import { nameKey } from '@dsh-muster/runtime/text'

export const name = 'workspace-guard'
export const inject = ['tools']

export interface Config extends FenceSettings {
  presets: string[] | 'all'
}

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    presets: Schema.union([Schema.const('all'), Schema.array(Schema.string())])
      .default('all')
      .description('The presets whose children are fenced, by id or as the page names them, or `all`.'),
    ...fenceSettings,
  }),
)

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, name, Config, written, { staysLoaded: true })
  if (!config) return refuseUnguarded(ctx, name, 'all')
  const { presets } = config
  guardChildren(
    ctx,
    name,
    presets === 'all' || presets.some((each) => nameKey(each) === 'all') ? 'all' : presets,
    config,
  )
}
