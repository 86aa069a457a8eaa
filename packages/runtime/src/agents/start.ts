import { randomUUID } from 'node:crypto'
import { MusterError } from '../errors.ts'
import type { Mask } from '../host/children.ts'
import type { Model, SessionInfo } from '../host/sessions.ts'
import { disarm, number, oneLine, preview, required } from '../text.ts'
import type { Core } from './core.ts'
import { announce } from './lifecycle.ts'
import { maxDepthOf, refusalOf } from './permissions.ts'
import { type AgentRecord, newRecord, type Policy } from './record.ts'
import { occupancy } from './slots.ts'

const MAX_TASK_CHARS = 64_000
const MAX_PERSONA_CHARS = 32_000
const DEFAULT_NAME_CHARS = 40

export interface StartRequest {
  /** The row whose settings apply. It must have been added as a kind. */
  row: string
  task: string
  /** Made unique within the conversation. By default, the first words of the task. */
  label?: string
  mask?: Mask
  persona?: string
  maxDepth?: number
  /** What is left out is the parent's. */
  model?: Partial<Model>
  provider?: string
  budget?: number
  /** Fences it in a folder of its own. The row must have loaded the fence. */
  ownFolder?: boolean
  data?: unknown
}

const firstWords = (task: string): string => preview(task, DEFAULT_NAME_CHARS).replace(/( \S*)?…$/, '')

export function checkBudget(core: Core, row: string, budget: number): number {
  const ceiling = core.kinds.of({ row }).settings.tokenBudget
  if (Number.isInteger(budget) && budget >= 1 && budget <= ceiling) return budget
  throw new MusterError(
    'bad-budget',
    `A token budget is a whole number from 1 to ${number(ceiling)}. Only a person can go past that, with /agents resume.`,
  )
}

/** The tools that `id` has. */
export function toolsOf(core: Core, id: string): string[] {
  return core.host.sessions.toolNames(id).filter((tool) => refusalOf(core, id, tool) === undefined)
}

function policyFor(core: Core, parent: SessionInfo, request: StartRequest): Policy {
  const { row, mask = {}, persona, model, provider = 'spawn', budget } = request
  core.host.children.assertProvider(provider)
  const above = core.trees.record(parent.id)
  // A preset's depth limit holds however its children are started.
  const governing = core.kinds.loaded.map(({ governs }) =>
    governs?.({ ...parent, parent: parent.id, depth: parent.depth + 1 }),
  )
  const limits = [
    request.maxDepth,
    ...governing.map((policy) => policy?.maxDepth),
    above && maxDepthOf(core, parent.id),
  ].filter((limit) => limit !== undefined)
  const maxDepth = limits.length > 0 ? Math.min(...limits) : undefined
  if (maxDepth !== undefined && parent.depth >= maxDepth) {
    throw new MusterError(
      'too-deep',
      `The agent would run at depth ${parent.depth + 1}, and the limit is ${maxDepth}. Do the work yourself.`,
    )
  }
  // The host keeps an ungoverned parent's mask to itself, so the child is held to the tools that the parent has.
  const ceiling = above?.governed === false ? toolsOf(core, parent.id) : undefined
  const current = core.host.sessions.model(parent.id)
  return {
    allow: mask.allow?.filter((tool) => ceiling?.includes(tool) ?? true) ?? ceiling,
    deny: mask.deny,
    maxDepth,
    persona: persona?.trim() ? required('persona', persona, MAX_PERSONA_CHARS) : undefined,
    model: current && { provider: model?.provider || current.provider, model: model?.model || current.model },
    provider,
    budget: budget === undefined ? undefined : checkBudget(core, row, budget),
    ownFolder: request.ownFolder || undefined,
  }
}

/**
 * Stores agents with their tasks, all or none, and returns before they have started.
 * `alongside` runs in the same transaction.
 */
export async function startAgents(
  core: Core,
  parent: SessionInfo,
  requests: StartRequest[],
  alongside?: (agents: AgentRecord[]) => void,
): Promise<AgentRecord[]> {
  for (const { task } of requests) required('task', task, MAX_TASK_CHARS)
  const root = core.trees.rootOf(parent)
  const directory = core.host.sessions.directory(parent.id)
  await core.ledger.patiently(() => core.trees.hold(root))
  return core.ledger.write(() => {
    const tree = core.trees.hold(root)
    const agents: AgentRecord[] = []
    for (const request of requests) {
      const { row, task, data } = request
      const label = oneLine(request.label ?? '') || firstWords(task)
      const name = tree.freeName(
        label,
        agents.map((each) => each.name),
      )
      const policy = policyFor(core, parent, request)
      const agent = newRecord({
        id: randomUUID(),
        root,
        parent: parent.id,
        depth: parent.depth + 1,
        name,
        row,
        policy,
        directory,
        data,
      })
      const { running, queued } = occupancy(core, tree, agent)
      const { max, maxQueued } = core.kinds.of(agent).slots
      if (running + queued + agents.length >= max + maxQueued) {
        throw new MusterError(
          'queue-full',
          `${running} agents are working and ${queued} are queued, which is the limit. Wait for one to end, or stop one.`,
        )
      }
      core.store.save(agent)
      core.mail.post({
        recipient: agent.id,
        sender: parent.id,
        kind: 'task',
        wake: true,
        summary: preview(task, 200),
        body: disarm(task),
      })
      agents.push(agent)
    }
    alongside?.(agents)
    core.ledger.afterCommit(() => {
      for (const agent of agents) core.trees.add(agent)
      for (const agent of agents) announce(core, agent)
    })
    return agents
  })
}
