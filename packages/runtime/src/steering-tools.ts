// The tools with which a model lists, messages and stops its agents. Each package gives them its own names.
import { isActive } from './agents/machine/state.ts'
import type { AgentSummary } from './agents/views.ts'
import { awaitsMerge } from './agents/work.ts'
import { MusterError } from './errors.ts'
import { type Tool, tool } from './host/tools.ts'
import { isLedgerFailure } from './ledger/failures.ts'
import type { Muster } from './muster.ts'
import { countsByStatus } from './text.ts'

const PAGE_CHARS = 16_000

export const AGENT_PARAMETER = { type: 'string', required: true, description: 'Its name or id.' } as const

const urgency = (agent: AgentSummary): number => (isActive(agent) ? 0 : awaitsMerge(agent.work) ? 1 : 2)

/** Those that matter most come on the first page. Each page lists its agents in the order of their start. */
export function pageOfAgents(
  all: AgentSummary[],
  offset: number,
): { agents: AgentSummary[]; nextOffset?: number; more?: string } {
  if (offset < 0 || offset > all.length) throw new MusterError('bad-offset', { limit: all.length })
  const rest = all
    .toReversed()
    .sort((a, b) => urgency(a) - urgency(b))
    .slice(offset)
  let chars = 0
  const shown = new Set(
    rest.filter((agent, nth) => (chars += JSON.stringify(agent).length) <= PAGE_CHARS || nth === 0),
  )
  const agents = all.filter((agent) => shown.has(agent))
  const left = rest.slice(shown.size)
  if (left.length === 0) return { agents }
  const nextOffset = offset + shown.size
  const more = `Left out: ${countsByStatus(left)}. Agents at work come first, then unmerged work, then the newest. Give offset ${nextOffset} for the next page.`
  return { agents, nextOffset, more }
}

export const steeringTools = (
  { agents }: Muster,
  names: Record<'list' | 'message' | 'stop', string>,
): Tool[] => [
  tool({
    name: names.list,
    description: 'List your agents and their status.',
    parameters: {
      recursive: { type: 'boolean', description: 'Include their descendants.' },
      offset: { type: 'integer', description: 'nextOffset of the last page.' },
    },
    title: () => 'List agents',
    readOnly: true,
    async run({ recursive = false, offset = 0 }, caller) {
      try {
        const listing = agents.views.listing(await agents.tree(caller, 'read'), caller.id, recursive)
        return { ...listing, ...pageOfAgents(listing.agents, offset), note: agents.noteOnFork(caller) }
      } catch (error) {
        if (!isLedgerFailure(error)) throw error
        return { status: 'unrecoverable', code: error.code, message: error.message }
      }
    },
  }),
  tool({
    name: names.message,
    description:
      'Send a message to an agent. A working one reads it at its next step; any other is continued.',
    parameters: {
      agent_id: AGENT_PARAMETER,
      message: { type: 'string', required: true },
      replace: { type: 'boolean', description: 'Drop your messages that it has not read.' },
      token_budget: { type: 'integer', description: 'A new total.' },
    },
    title: (args) => `Message ${args.agent_id}`,
    async run(args, caller) {
      const agent = await agents.find(caller, args.agent_id, 'change')
      const { replaced } = await agents.steering.send(agent, caller.id, args.message, {
        replace: args.replace,
        budget: args.token_budget,
      })
      return { name: agent.name, status: agent.status, replaced: args.replace ? replaced : undefined }
    },
  }),
  tool({
    name: names.stop,
    description: `Stop an agent and its descendants. Its work is kept, and ${names.message} continues it.`,
    parameters: { agent_id: AGENT_PARAMETER },
    title: (args) => `Stop ${args.agent_id}`,
    async run(args, caller) {
      const agent = await agents.find(caller, args.agent_id, 'change')
      const stopped = await agents.steering.stop(agent, caller.id)
      return { name: agent.name, status: agent.status, stopped: stopped.map(({ name }) => name) }
    },
  }),
]
