import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { warn } from '../console.ts'
import { messageOf } from '../errors.ts'
import { waitForRoom } from './capacity.ts'
import { optional } from './context.ts'

interface Root {
  path: string
  trust: 'system' | 'user'
}

/** A release either scans folders or takes definitions. */
interface Presets {
  roots?: Root[]
  register?: (definition: unknown) => Promise<() => unknown>
}

/** The launcher overwrites the configured roots, so the host's live list is the only way in. */
function addRoot(ctx: Context, roots: Root[], path: string): void {
  ctx.effect(() => {
    const root: Root = { path, trust: 'system' }
    const firstOfUser = roots.findIndex(({ trust }) => trust === 'user')
    roots.splice(firstOfUser === -1 ? roots.length : firstOfUser, 0, root)
    return () => void roots.splice(roots.indexOf(root), 1)
  })
}

async function addDefinitions(ctx: Context, presets: Presets, folder: string): Promise<void> {
  // Some of these hosts no longer define `{{cwd}}`, which a persona may use.
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    return { ...assembly, variables: { cwd: agent?.session.header.cwd, ...assembly.variables } }
  })
  for (const file of globSync('*.json', { cwd: folder })) {
    const definition: unknown = JSON.parse(readFileSync(join(folder, file), 'utf8'))
    await ctx.effect(async () => (await presets.register?.(definition)) ?? (() => {}))
  }
}

/**
 * Puts the presets that were composed into `folder` into the selector, for as long as `ctx` lives.
 * Their roots delegate through the host's own tools, and wait where the host has no room.
 */
export function offerPresets(ctx: Context, folder: URL): void {
  const path = fileURLToPath(folder)
  const notOffered = (why: string): void => warn(`a preset is not offered: ${why}`)
  waitForRoom(ctx, ({ preset }) => preset !== undefined && existsSync(join(path, preset)))
  ctx.inject(['agentPresets'], async (scope) => {
    const presets = optional<Presets>(scope, 'agentPresets')
    if (Array.isArray(presets?.roots)) addRoot(scope, presets.roots, path)
    else if (!presets?.register) notOffered('this DSH release takes neither preset folders nor definitions')
    else await addDefinitions(scope, presets, path).catch((error: unknown) => notOffered(messageOf(error)))
  })
}
