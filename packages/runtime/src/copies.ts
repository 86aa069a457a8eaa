import manifest from '../package.json' with { type: 'json' }

export const VERSION: string = manifest.version

const LOADED = Symbol.for('dsh-muster.code')
const shared = globalThis as { [LOADED]?: Map<string, Promise<unknown>> }

/** Every package carries the runtime's code. Compiling each copy would slow the boot, so the first serves all of its version. */
export function firstCopy<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  const loaded = (shared[LOADED] ??= new Map<string, Promise<unknown>>())
  const key = `${name} ${VERSION}`
  if (!loaded.has(key)) loaded.set(key, load())
  return loaded.get(key) as Promise<Module>
}
