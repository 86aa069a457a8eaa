import { readFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { warn } from '../../console.ts'
import { messageOf } from '../../errors.ts'
import { PRESETS_IN_CHINESE } from '../../phrases/menus.ts'
import { optional, rootContext } from '../context.ts'
import { directoryOf } from '../directories.ts'
import { readsChinese } from '../language.ts'
import type { Root } from './folders.ts'
import { applyRecipe, type PresetRow, type Recipe } from './recipe.ts'
import type {} from '@deepseek-ai/dsh-system-prompt'

/** A release either scans folders or takes definitions. */
interface Presets {
  roots?: Root[]
  register?: (definition: unknown) => Promise<() => unknown>
}

interface Loader {
  entries: () => Iterable<{ options: { name: string; config?: { id?: string; plugins?: PresetRow[] } } }>
}

/** The launcher overwrites the configured roots, so the host's live list is the only way in. */
async function addFolder(ctx: Context, roots: Root[], recipe: Recipe, persona: string): Promise<void> {
  const root = (await import('./folders.ts')).writePreset(roots, recipe, persona)
  ctx.effect(() => {
    const firstOfUser = roots.findIndex(({ trust }) => trust === 'user')
    roots.splice(firstOfUser === -1 ? roots.length : firstOfUser, 0, root)
    return () => void roots.splice(roots.indexOf(root), 1)
  })
}

/** From its row and not from the registry, which may not have it yet. */
function standardOf(ctx: Context): PresetRow[] {
  for (const { options } of optional<Loader>(ctx, 'loader')?.entries() ?? []) {
    const { id, plugins } = (options.name === '@deepseek-ai/dsh-agent-preset' && options.config) || {}
    if (id === 'standard' && plugins) return plugins
  }
  throw new Error('this DSH has no standard preset to build it from')
}

const HAS_CWD = Symbol.for('dsh-muster.cwd')

/** These hosts do not define `{{cwd}}`. An open conversation keeps its persona when the row goes, so this stays too. */
function defineCwd(root: Context): void {
  const shared = globalThis as { [HAS_CWD]?: true }
  if (shared[HAS_CWD]) return
  shared[HAS_CWD] = true
  root.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    return { ...assembly, variables: { cwd: agent && directoryOf(root, agent), ...assembly.variables } }
  })
}

async function addDefinition(ctx: Context, presets: Presets, recipe: Recipe, persona: string): Promise<void> {
  if (!presets.register) throw new Error('this DSH release takes neither preset folders nor definitions')
  const { id, order } = recipe
  defineCwd(rootContext(ctx))
  const plugins = applyRecipe(standardOf(ctx), recipe, { prefix: persona })
  const shown = () => (readsChinese(ctx) && PRESETS_IN_CHINESE[id]) || recipe
  // The host reads these two each time that it lists its presets, so they follow the language with no gap in the offer.
  const definition = {
    id,
    order,
    plugins,
    get name() {
      return shown().name
    },
    get description() {
      return shown().description
    },
  }
  await ctx.effect(async () => (await presets.register?.(definition)) ?? (() => {}))
}

export const readPersona = ({ persona }: Recipe): string =>
  new TextDecoder().decode(readFileSync(persona)).replaceAll('\r\n', '\n').trim()

/** Builds a preset from the host's own `standard`, and keeps it in the selector for as long as `ctx` lives. */
export function offerPreset(ctx: Context, recipe: Recipe): void {
  ctx.inject(['agentPresets'], async (scope) => {
    const presets = optional<Presets>(scope, 'agentPresets') ?? {}
    try {
      if (Array.isArray(presets.roots)) await addFolder(scope, presets.roots, recipe, readPersona(recipe))
      else await addDefinition(scope, presets, recipe, readPersona(recipe))
    } catch (error) {
      warn(`the preset ${recipe.id} is not offered: ${messageOf(error)}`)
    }
  })
}
