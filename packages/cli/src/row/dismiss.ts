import { type Tool, tool } from '@dsh-muster/runtime'
import { listOf, nameKey, quoted, required } from '@dsh-muster/runtime/text'
import { looseEndsOf } from '../outcome/loose-ends.ts'
import type { LiveRun } from './live-run.ts'
import { DISMISS_TOOL } from './wording.ts'

const REASON_CHARS = 1000

/** How a root discards a failure that has left no changes to discard. The outcome lists each with its reason. */
export const dismissTool = (run: LiveRun): Tool =>
  tool({
    name: DISMISS_TOOL,
    description:
      'Record that a failed or paused agent, an open task, a job or your goal is no longer needed. Otherwise it fails the run.',
    parameters: {
      name: {
        type: 'string',
        required: true,
        description: "The agent's name, the id of the task or job, or `goal`.",
      },
      reason: { type: 'string', required: true },
    },
    title: ({ name }) => `Dismiss ${name}`,
    run({ name, reason }) {
      required('reason', reason, REASON_CHARS)
      const { facts } = run
      const atWork = run.muster.agents.view(run.root).active.map(({ id }) => id)
      // Work is discarded by the tool that merges it, and a room is resumed or closed.
      const ends = looseEndsOf({
        ...facts,
        agents: facts.agents.filter(({ id }) => !atWork.includes(id)),
      }).filter((end) => end.kind !== 'unmerged' && !facts.rooms.some(({ id }) => id === end.key))
      const named = ends.filter((end) => nameKey(end.name) === nameKey(name))
      if (named.length === 0) {
        const known =
          listOf(
            ends.map((end) => quoted(end.name)),
            20,
          ) || 'none'
        throw new Error(
          `${quoted(name)} is no failed or paused agent, and no open task, job or goal. Those are: ${known}.`,
        )
      }
      const entries = named.map((end) => [end.key, { name: end.name, reason }] as const)
      run.save({ dismissed: { ...run.record.dismissed, ...Object.fromEntries(entries) } })
      return { dismissed: name }
    },
  })
