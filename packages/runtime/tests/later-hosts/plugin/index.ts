// Presents the services of the real test host to Muster in the shapes of later DSH releases.
import { disguise, unwrap } from './disguise.ts'
import { reshapeLogs } from './logs.ts'
import { reshapePresets } from './presets.ts'
import { addWorkingDirectory, reshapeShell } from './shell.ts'
import { reshapeSubagents } from './subagents.ts'
import { addReviewer, reshapePrompt, reshapeTools } from './tools.ts'

export const name = 'later-host'
export const inject = ['agents', 'sandbox', 'sessionPersistence', 'shell', 'subagents', 'tools']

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

export function apply(ctx, shape) {
  if (shape.start) {
    reshapeSubagents(ctx, shape)
    reshapeLogs(ctx, shape)
    reshapePrompt(ctx, shape)
    addReviewer(ctx)
  }
  if (shape.fixedTools) reshapeTools(ctx)
  if (shape.rawConfig) keepRawConfig(ctx)
  if (shape.rootSymbol) moveRoot(ctx.root)
  for (const [service, method] of shape.without ?? []) disguise(unwrap(ctx[service]), method)
  if (shape.page) {
    // The connection's own context no longer has the web server.
    return void ctx.inject(['connection'], (scope) => {
      unwrap(scope.connection).ctx = scope
      scope.provide('laterHost', true)
    })
  }
  if (!shape.definitions) return void ctx.provide('laterHost', true)
  reshapeShell(ctx)
  addWorkingDirectory(ctx)
  ctx.inject(['agentPresets'], (scope) => {
    reshapePresets(scope)
    scope.provide('laterHost', true)
  })
}
