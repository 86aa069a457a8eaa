import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { warn } from '../console.ts'
import { optional } from './sessions.ts'

interface Root {
  path: string
  trust: 'system' | 'user'
}

/**
 * Puts the presets in `folder`, one subfolder each, into the selector for as long as `ctx` lives.
 * The launcher overwrites the configured roots, so the host's live list is the only way in.
 */
export function offerPresets(ctx: Context, folder: URL): void {
  ctx.inject(['agentPresets'], (scope) => {
    const roots = optional<{ roots?: Root[] }>(scope, 'agentPresets')?.roots
    if (!Array.isArray(roots))
      return warn('this DSH release takes no preset folders, so the preset is not offered')
    scope.effect(() => {
      const root: Root = { path: fileURLToPath(folder), trust: 'system' }
      const firstOfUser = roots.findIndex(({ trust }) => trust === 'user')
      roots.splice(firstOfUser === -1 ? roots.length : firstOfUser, 0, root)
      return () => void roots.splice(roots.indexOf(root), 1)
    })
  })
}
