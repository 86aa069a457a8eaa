import manifest from '../package.json' with { type: 'json' }

/** Two installs from git can have one version and different code, so the build puts a hash of the runtime's source here. */
export const VERSION = `${manifest.version}+${process.env.MUSTER_RUNTIME_HASH}`

const LOADED = Symbol.for('dsh-muster.code')
const shared = globalThis as { [LOADED]?: Map<string, Promise<unknown>> }

/**
 * Every package carries the runtime's code. Compiling each copy would slow the boot, so the first that
 * loads serves all of its build. A failure is kept for the getter to throw: a failed import stops the host.
 */
export async function firstCopy<Module>(name: string, load: () => Promise<Module>): Promise<() => Module> {
  const loaded = (shared[LOADED] ??= new Map<string, Promise<unknown>>())
  const key = `${name} ${VERSION}`
  const copy = (loaded.get(key) as Promise<Module> | undefined)?.catch(load) ?? load()
  loaded.set(key, copy)
  const [result] = await Promise.allSettled([copy])
  return () => {
    if (result.status === 'rejected') throw result.reason
    return result.value
  }
}
