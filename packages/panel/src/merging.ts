import { type Muster, MusterError } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import type { Fence } from '@dsh-muster/runtime/fence'
import { id } from './fields.ts'
import { agentToChange } from './steering.ts'
import * as z from 'zod/mini'

const MAX_DIFF_CHARS = 100_000

export function merging(muster: Muster) {
  function personMerges(): Fence['personMerges'] {
    const fence = muster.builtPart<Fence>('fence')
    if (fence) return fence.personMerges
    throw new MusterError('no-fence')
  }

  return {
    changes: endpoint({ agent: id }, ({ agent }) => personMerges().changes(agent)),
    diff: endpoint({ agent: id, path: z.string() }, async ({ agent, path }) => {
      const text = await personMerges().diff(agent, path)
      return { text: text.slice(0, MAX_DIFF_CHARS), cut: text.length > MAX_DIFF_CHARS }
    }),
    merge: endpoint(
      { agent: id, undo: z.boolean(), force: z.optional(z.boolean()) },
      async ({ agent, ...how }) => {
        const { changes, check } = await personMerges().merge(await agentToChange(muster, agent), how)
        return { files: changes.length, check: check?.verdict }
      },
    ),
  }
}
