import type { Muster } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { isMusterError, MusterError } from '@dsh-muster/runtime/errors'
import type { Fence } from '@dsh-muster/runtime/fence'
import { inPanelWords, taskOf } from './details.ts'
import { id } from './fields.ts'
import { agentToChange } from './steering.ts'
import * as z from 'zod/mini'

const chosen = z.strictObject({ path: z.string(), side: z.optional(z.enum(['ours', 'theirs'])) })
const flag = z.optional(z.boolean())

export function merging(muster: Muster) {
  async function withMerges<T>(work: (merges: Fence['personMerges']) => T | Promise<T>): Promise<T> {
    const fence = muster.builtPart<Fence>('fence')
    if (!fence) throw new MusterError('no-fence')
    try {
      return await work(fence.personMerges)
    } catch (error) {
      if (isMusterError(error)) error.message = inPanelWords(error.phrase) ?? error.message
      throw error
    }
  }

  /** An undo or a discard of what was shown. */
  const ofShown = (deed: 'undo' | 'discard') =>
    endpoint({ agent: id, stamp: id }, ({ agent, stamp }) =>
      withMerges(async (merges) => ({
        files: await merges[deed](await agentToChange(muster, agent), stamp),
        revision: merges.stateOf(agent)?.revision,
      })),
    )

  return {
    task: endpoint({ agent: id }, async ({ agent }) => ({ text: await taskOf(muster, agent) })),
    changes: endpoint({ agent: id }, ({ agent }) => withMerges((merges) => merges.review(agent))),
    diff: endpoint({ agent: id, path: z.string() }, ({ agent, path }) =>
      withMerges((merges) => merges.diff(agent, path)),
    ),
    merge: endpoint(
      { agent: id, stamp: id, files: z.array(chosen).check(z.minLength(1)), mayDelete: flag, force: flag },
      ({ agent, force, ...choice }) =>
        withMerges(async (merges) => {
          const { changes, check } = await merges.merge(await agentToChange(muster, agent), choice, force)
          const revision = merges.stateOf(agent)?.revision
          return { files: changes.length, revision, check: check?.verdict, output: check?.output }
        }),
    ),
    stopMerge: endpoint({ agent: id }, ({ agent }) => withMerges((merges) => merges.stop(agent))),
    undo: ofShown('undo'),
    discard: ofShown('discard'),
  }
}
