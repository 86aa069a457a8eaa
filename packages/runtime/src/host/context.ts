import type { Context } from '@deepseek-ai/cordis'

const ROOT = Symbol.for('cordis.root')

/** Later cordis keeps the root under a symbol, and throws on a read of `ctx.root`. */
export const rootContext = (ctx: Context): Context => (ctx as { [ROOT]?: Context })[ROOT] ?? ctx.root

/** The code of one of the host's errors. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined
