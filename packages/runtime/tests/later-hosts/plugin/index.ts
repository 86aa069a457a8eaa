// Presents the services of DSH 0.1.0-rc.8 to Muster in the shapes that 0.2.2 and 0.2.3 have, and no release that runs here.
import { disguise, unwrap } from './disguise.ts'
import { reshapeSubagents } from './subagents.ts'
import { reshapePrompt, reshapeTools } from './tools.ts'

export const name = 'later-host'
export const inject = ['agents', 'subagents', 'tools']

function moveRoot(root) {
  root[Symbol.for('cordis.root')] = root
  disguise(root, 'root', () => {
    throw new Error('cannot get property "root" without inject')
  })
}

/** A row's `config` stays as it was written, and what its schema made of it is `effectiveConfig`. */
function keepRawConfig(ctx) {
  const reshape = (fiber) => {
    if ('effectiveConfig' in fiber) return
    disguise(fiber, 'config', () => fiber['_config'])
    Object.defineProperty(fiber, 'effectiveConfig', { get: () => fiber.config })
  }
  for (const { fibers } of ctx.registry.values()) for (const fiber of fibers) reshape(fiber)
  ctx.on('internal/plugin', reshape)
}

export function apply(ctx, { without = [] }) {
  reshapeSubagents(ctx)
  reshapePrompt(ctx)
  reshapeTools(ctx)
  keepRawConfig(ctx)
  moveRoot(ctx.root)
  for (const [service, method] of without) disguise(unwrap(ctx[service]), method)
  ctx.provide('laterHost', true)
}
