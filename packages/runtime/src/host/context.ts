import type { Context } from '@deepseek-ai/cordis'

/** The services without which the runtime does not mount. */
export const HOST_SERVICES = ['agents', 'sessions', 'tools']

const ROOT = Symbol.for('cordis.root')
const ORIGINAL = Symbol.for('cordis.original')

/** Later cordis keeps the root under a symbol, and throws on a read of `ctx.root`. */
export const rootContext = (ctx: Context): Context => (ctx as { [ROOT]?: Context })[ROOT] ?? ctx.root

/** Two of cordis's `FiberState`, a const enum that cannot be imported. */
const [DISPOSED, UNLOADING] = [4, 5]

export const isUnloading = ({ fiber }: Context): boolean => Number(fiber.state) === UNLOADING

export const isDisposed = ({ fiber }: Context): boolean => Number(fiber.state) === DISPOSED

/** A service that only some profiles have, and whose types Muster does not depend on. */
export const optional = <Service>(ctx: Context, name: string): Service | undefined =>
  ctx.get(name) as Service | undefined

/** A service without the proxy that binds it to its caller's context. */
export const unbound = <Service extends object>(service: Service): Service =>
  Reflect.get(service, ORIGINAL) as Service
