import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { rowConfig } from '@dsh-muster/runtime'
import { guardChildren } from '@dsh-muster/runtime/fence'

export const name = 'workspace-guard'
export const inject = ['tools']

export interface Config {
  presets: string[] | 'all'
}

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    presets: Schema.union([Schema.const('all'), Schema.array(Schema.string())])
      .default('all')
      .description('The ids of the presets whose children are fenced, or `all`.'),
  }),
)

export function apply(ctx: Context, { presets }: Config): void {
  guardChildren(ctx, name, presets)
}
