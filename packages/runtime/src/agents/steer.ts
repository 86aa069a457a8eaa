import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, MusterError } from '../errors.ts'
import { type Letter, PERSON } from '../mail/letter.ts'
import { frame, number, preview, required } from '../text.ts'
import { budgetOf, budgetReason, outOfTokens } from './brakes.ts'
import { type Core, touch } from './core.ts'
import { conclude, requeue, stop } from './lifecycle.ts'
import { type AgentRecord, isActive } from './record.ts'
import { checkBudget } from './start.ts'

const MAX_MESSAGE_CHARS = 16_000
const MAX_PENDING = 1000
const STOP_PATIENCE_MS = 5000

export interface SendOptions {
  /** Takes back the sender's pending messages first. */
  replace?: boolean
  /** A new total. Only a person's may pass the row's ceiling. */
  budget?: number
}

/** The messages that wait for the agent's next step. */
export const pendingFor = (core: Core, { id }: AgentRecord): Letter[] =>
  core.courier.due(id).filter(({ kind }) => kind === 'message' || kind === 'input')

function senderOf(core: Core, agent: AgentRecord, sender: string): Record<string, string | undefined> {
  if (sender === PERSON) return { from: 'person' }
  return { from: sender === agent.parent ? 'parent' : 'ancestor', name: core.trees.record(sender)?.name }
}

function assertTokensLeft(core: Core, agent: AgentRecord, budget: number | undefined): void {
  if (budget !== undefined && budget <= agent.spent) {
    throw new MusterError(
      'bad-budget',
      `It has used ${number(agent.spent)} tokens already. The budget is a total: give a larger one.`,
    )
  }
  const holder = isActive(agent) ? undefined : outOfTokens(core, agent)
  if (!holder || (holder === agent && budget !== undefined)) return
  throw new MusterError(
    'out-of-tokens',
    `${JSON.stringify(agent.name)} cannot go on: ${budgetReason(core, agent, holder)}. Give ${JSON.stringify(holder.name)} a larger token_budget; a person can do so with /agents resume.`,
  )
}

/** An upgrade of DSH can leave it unable to open a child's log, and a root's preset may have been removed. */
async function assertContinuable({ host }: Core, { id, root, name, status }: AgentRecord): Promise<void> {
  try {
    await host.sessions.open(root)
    await host.children.assertLoadable(id)
  } catch (cause) {
    throw new MusterError(
      'cannot-continue',
      `${JSON.stringify(name)} stays ${status}, and the message was not sent: DSH cannot open its conversation (${messageOf(cause)}). Its result is kept. Start a new agent.`,
    )
  }
}

/** Stores a message for the agent's next step, and continues the agent if it has ended. */
export async function send(
  core: Core,
  agent: AgentRecord,
  sender: string,
  text: string,
  { replace, budget }: SendOptions = {},
): Promise<{ replaced: number }> {
  required('message', text, MAX_MESSAGE_CHARS)
  if (budget !== undefined && sender !== PERSON) checkBudget(core, agent.row, budget)
  if (budget !== undefined && !agent.governed) {
    throw new MusterError(
      'bad-budget',
      `${JSON.stringify(agent.name)} was started by the host's own tool and has no token budget.`,
    )
  }
  core.host.children.assertReachable()
  if (!isActive(agent)) await assertContinuable(core, agent)
  return core.ledger.write(() => {
    assertTokensLeft(core, agent, budget)
    const pending = pendingFor(core, agent)
    const old = replace
      ? pending.filter((letter) => letter.sender === sender && letter.kind === 'message')
      : []
    const replaced = old.filter(({ id }) => core.mail.withdraw(agent.id, id)).length
    if (pending.length - replaced >= MAX_PENDING) {
      throw new MusterError(
        'mailbox-full',
        `${number(MAX_PENDING)} messages wait for this agent already. Let it read them, or replace them.`,
      )
    }
    core.ledger.afterCommit(() => {
      if (budget !== undefined) agent.policy.budget = budget
      if (isActive(agent)) touch(core, agent)
      else requeue(core, agent, sender === PERSON ? undefined : sender)
    })
    const body = frame('muster-message', senderOf(core, agent, sender), text)
    core.mail.post({
      recipient: agent.id,
      sender,
      kind: 'message',
      wake: true,
      summary: preview(text, 200),
      body,
    })
    return { replaced }
  })
}

/** A person continues an agent. One that is out of tokens gets as many again, up to the row's budget, unless `budget` names a total. */
export async function resume(core: Core, agent: AgentRecord, budget?: number): Promise<void> {
  if (isActive(agent) && budget === undefined) {
    throw new MusterError(
      'already-working',
      `${JSON.stringify(agent.name)} is ${agent.status}. Give a number of tokens to change its budget.`,
    )
  }
  if (isActive(agent) && agent.governed) {
    assertTokensLeft(core, agent, budget)
    agent.policy.budget = budget
    return touch(core, agent)
  }
  const spentAll = agent.governed && agent.spent >= budgetOf(core, agent)
  const refill = spentAll
    ? agent.spent + Math.min(budgetOf(core, agent), core.kinds.of(agent).settings.tokenBudget)
    : undefined
  await send(core, agent, PERSON, 'Carry on with your task.', { budget: budget ?? refill })
}

/** Takes back a pending message: the one named, or else the last. */
export async function withdraw(core: Core, agent: AgentRecord, id?: number): Promise<Letter> {
  const letter = await core.ledger.write(() => {
    const found = pendingFor(core, agent).findLast(
      (each) => each.state === 'pending' && (id === undefined || each.id === id),
    )
    if (found && core.mail.withdraw(agent.id, found.id)) return found
    const what = id === undefined ? 'No message' : `No message ${id}`
    throw new MusterError(
      'not-pending',
      `${what} is pending for ${JSON.stringify(agent.name)}. One that it has seen cannot be taken back; send a correction.`,
    )
  })
  // If only that message had continued it, it goes back to how it ended.
  const stillWanted = core.courier
    .due(agent.id)
    .some(({ kind, wake }) => wake && kind !== 'task' && kind !== 'alert')
  if (agent.status === 'queued' && agent.standing && !stillWanted) conclude(core, agent)
  return letter
}

/** Stops an agent and its descendants, and waits for their calls to end. Returns those that it stopped. */
export async function halt(
  core: Core,
  agent: AgentRecord,
  by: string,
  reason?: string,
): Promise<AgentRecord[]> {
  const who = by === PERSON ? 'a person' : by === agent.parent ? 'its parent' : 'an ancestor'
  // Whoever stopped it knows, and a person who stops an agent does not want the conversation to start up.
  const stopped = stop(core, agent, reason ?? `stopped by ${who}`, {
    wake: (to) => to !== by && to !== agent.root,
  })
  const idle = Promise.all(stopped.map(({ id }) => core.host.sessions.idle(id)))
  await Promise.race([idle, sleep(STOP_PATIENCE_MS, undefined, { ref: false })])
  await core.ledger.caughtUp(STOP_PATIENCE_MS).catch((cause: unknown) => {
    throw new MusterError(
      'stop-not-stored',
      `${JSON.stringify(agent.name)} has stopped, but would resume after a restart until this is mended: ${messageOf(cause)}`,
    )
  })
  return stopped
}
