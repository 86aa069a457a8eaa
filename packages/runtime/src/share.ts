import type { Context, Fiber } from '@deepseek-ai/cordis'

import { detach, warn } from './console.ts'
import { firstCopy, VERSION } from './copies.ts'
import { messageOf } from './errors.ts'
import { HOST_SERVICES, rootContext } from './host/context.ts'
import type { Muster } from './muster.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    muster: Muster
  }
}

/** A change of settings unloads a row and loads it again. The runtime outlasts that gap. */
const RELOAD_GRACE_MS = 1000

/** Shared between the copies of this code in each package, of any version: its shape never changes. */
interface Mount {
  version: string
  firstRow: string
  users: number
  fiber: Fiber
  leaving?: NodeJS.Timeout
}

const MOUNT = Symbol.for('dsh-muster.runtime')
const shared = globalThis as { [MOUNT]?: Mount }

const code = await firstCopy('muster', () => import('./muster.ts'))

const runtime = {
  name: 'muster',
  inject: HOST_SERVICES,
  apply(ctx: Context): void {
    const muster = new (code().Muster)(ctx)
    ctx.effect(() => () => muster.dispose())
    ctx.provide('muster', muster)
  },
}

function leave(mount: Mount): void {
  if (--mount.users > 0) return
  mount.leaving = setTimeout(() => {
    delete shared[MOUNT]
    detach('unloading', () => mount.fiber.dispose())
  }, RELOAD_GRACE_MS).unref()
}

/**
 * Runs a row's `setup` with the runtime. The first row mounts it on the root context and the last
 * to leave disposes it. False if the row stays off: its code did not load, or another build is mounted.
 */
export function useMuster(ctx: Context, row: string, setup: (muster: Muster, ctx: Context) => void): boolean {
  try {
    code()
  } catch (error) {
    warn(`${row} failed to load: ${messageOf(error)}`)
    return false
  }
  const mount = (shared[MOUNT] ??= {
    version: VERSION,
    firstRow: row,
    users: 0,
    fiber: rootContext(ctx).plugin(runtime),
  })
  if (mount.version !== VERSION) {
    warn(
      `${row} ${VERSION} stays off, because ${mount.firstRow} ${mount.version} is loaded. Install every Muster package from the same release or commit.`,
    )
    return false
  }
  ctx.effect(() => {
    clearTimeout(mount.leaving)
    mount.users++
    return () => leave(mount)
  })
  ctx.inject(['muster', ...HOST_SERVICES], (scope) => {
    try {
      setup(scope.muster, scope)
    } catch (error) {
      // The host undoes what was registered and goes on, but says nothing.
      warn(`${row} failed to load: ${messageOf(error)}`)
      throw error
    }
  })
  return true
}
