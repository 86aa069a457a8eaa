import { type Muster, MusterError } from '@dsh-muster/runtime'
import { type Desk, endpoint, type Fence } from '@dsh-muster/runtime/oversight'
import * as z from 'zod/mini'
import { id } from './fields.ts'
import { agentToChange } from './steering.ts'

const MAX_DIFF_CHARS = 100_000

export function merging(muster: Muster) {
  function desk(): Desk {
    const fence = muster.builtPart<Fence>('fence')
    if (fence) return fence.desk
    throw new MusterError(
      'no-fence',
      'The package that fenced this agent is not loaded. Switch it on to merge.',
    )
  }

  return {
    changes: endpoint({ agent: id }, ({ agent }) => desk().changes(agent)),
    diff: endpoint({ agent: id, path: z.string() }, async ({ agent, path }) => {
      const text = await desk().diff(agent, path, MAX_DIFF_CHARS)
      return { text: text.slice(0, MAX_DIFF_CHARS), cut: text.length > MAX_DIFF_CHARS }
    }),
    merge: endpoint({ agent: id, undo: z.boolean() }, async ({ agent, undo }) => {
      const changes = await desk().merge(await agentToChange(muster, agent), undo)
      return { files: changes.length }
    }),
  }
}
