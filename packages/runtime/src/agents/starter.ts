import { randomUUID } from 'node:crypto'
import { MusterError } from '../errors.ts'
import type { Mask } from '../host/children.ts'
import type { Host } from '../host/host.ts'
import type { Model } from '../host/models.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Mail } from '../mail/mail.ts'
import { disarm, oneLine, preview, required } from '../text.ts'
import { checkedCommand, termsFor } from './checks/terms.ts'
import { countInPool } from './machine/schedule.ts'
import type { Ownership } from './ownership.ts'
import { maxDepthOf, type ToolAccess } from './policy.ts'
import { type AgentRecord, newRecord, type Policy } from './record.ts'
import { narrowed, type RoleTerms } from './role.ts'
import type { AgentStore } from './store.ts'
import type { AgentTypes } from './types.ts'

const MAX_TASK_CHARS = 64_000
const MAX_PERSONA_CHARS = 32_000
const DEFAULT_NAME_CHARS = 40

const DORMANT = { status: 'done', reason: { code: 'nothing-to-do' }, phase: { name: 'ended' } } as const

export interface StartRequest {
  /** The patch row whose settings apply. It must have added its type of agent. */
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
  check?: string
  /** It makes no request, and so does not read its task, until other mail wakes it. */
  isDormant?: boolean
  /** From `Roles.resolve`. It narrows all of the above, and its persona comes first. The row must have loaded the fence. */
  role?: RoleTerms
  data?: unknown
}

interface Needs {
  host: Pick<Host, 'sessions' | 'children'>
  ledger: Ledger
  mail: Mail
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  access: ToolAccess
}

const firstWords = (task: string): string => preview(task, DEFAULT_NAME_CHARS).replace(/( \S*)?…$/, '')

export function checkBudget(types: AgentTypes, row: string, budget: number): number {
  const limit = types.of({ row }).settings.tokenBudget
  if (Number.isInteger(budget) && budget >= 1 && budget <= limit) return budget
  throw new MusterError('bad-budget', { limit })
}

function policyFor(
  { host, ownership, types, access }: Needs,
  parent: SessionInfo,
  request: StartRequest,
): Policy {
  const { row, mask = {}, persona, model, provider = 'spawn', budget, role } = request
  host.children.assertProvider(provider)
  const above = ownership.lineage(parent.id)
  const depth = parent.depth + 1
  // A preset's depth limit holds however its children are started.
  const ofPresets = types.loaded.map(
    ({ manages }) => manages?.({ ...parent, parent: parent.id, depth })?.maxDepth,
  )
  const limits = [request.maxDepth, ...ofPresets, above[0] && maxDepthOf(above)].filter(
    (limit) => limit !== undefined,
  )
  const maxDepth = limits.length > 0 ? Math.min(...limits) : undefined
  if (maxDepth !== undefined && depth > maxDepth)
    throw new MusterError('too-deep', { depth, limit: maxDepth })
  // The host keeps an unmanaged parent's mask to itself, so the child is held to the tools that the parent has.
  const ceiling = above[0]?.managed === false ? access.toolsOf(parent.id) : undefined
  const own = persona?.trim() && required('persona', persona, MAX_PERSONA_CHARS)
  const asked = {
    allow: mask.allow?.filter((tool) => ceiling?.includes(tool) ?? true) ?? ceiling,
    deny: mask.deny,
    maxDepth,
    persona: [role?.persona, own].filter(Boolean).join('\n\n') || undefined,
    model,
    provider,
    budget: budget === undefined ? undefined : checkBudget(types, row, budget),
    ownFolder: request.ownFolder || undefined,
    check: request.check?.trim(),
  }
  const policy = narrowed(asked, role, types.of({ row }).settings.tokenBudget)
  return {
    ...policy,
    check: policy.check ? checkedCommand(policy.check, access.toolsOf(parent.id), policy) : undefined,
  }
}

function assertRoomInQueue(types: AgentTypes, others: AgentRecord[], agent: AgentRecord): void {
  const count = (status: string): number =>
    countInPool(others, types.poolOf, types.poolOf(agent)?.name, status)
  const [running, queued] = [count('running'), count('queued')]
  const { max, maxQueued } = types.of(agent).slots
  if (running + queued >= max + maxQueued) throw new MusterError('queue-full', { running, queued })
}

export class Starter {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  async start(parent: SessionInfo, request: StartRequest): Promise<AgentRecord> {
    const [agent] = await this.startAll(parent, [request])
    return agent as AgentRecord
  }

  /** Stores agents with their tasks, all or none, and returns before they have started. `alongside` runs in the same transaction. */
  async startAll(
    parent: SessionInfo,
    requests: StartRequest[],
    alongside?: (agents: AgentRecord[]) => void,
  ): Promise<AgentRecord[]> {
    const { host, ledger, mail, store, ownership, types } = this.#needs
    for (const { task } of requests) required('task', task, MAX_TASK_CHARS)
    const root = ownership.rootOf(parent)
    const where = {
      root,
      parent: parent.id,
      depth: parent.depth + 1,
      directory: host.sessions.directory(parent.id),
    }
    return ownership.change(root, (conversation) => {
      const agents: AgentRecord[] = []
      for (const request of requests) {
        const { row, task, data, isDormant } = request
        const label = oneLine(request.label ?? '') || firstWords(task)
        const name = conversation.freeName(
          label,
          agents.map((each) => each.name),
        )
        const agent = newRecord({
          id: randomUUID(),
          ...where,
          name,
          row,
          data,
          ...(isDormant && DORMANT),
          policy: policyFor(this.#needs, parent, request),
        })
        assertRoomInQueue(types, [...conversation.active, ...agents], agent)
        store.insert(agent)
        mail.post({
          recipient: agent.id,
          sender: parent.id,
          kind: 'task',
          wake: !isDormant,
          summary: preview(task, 200),
          body: disarm(task),
        })
        for (const draft of termsFor(agent)) mail.post(draft)
        agents.push(agent)
      }
      // First, so that mail which `alongside` sends them finds them.
      ledger.afterCommit(() => ownership.addAgents(conversation, agents))
      alongside?.(agents)
      return agents
    })
  }
}
