import { existsSync } from 'node:fs'
import type { Step } from '../host/steps.ts'
import { brakeOn } from './brakes.ts'
import type { Core } from './core.ts'
import { end, keepInput, move, requeue } from './lifecycle.ts'
import { maxDepthOf } from './permissions.ts'
import { type AgentRecord, isActive } from './record.ts'
import { Run } from './run.ts'

/** An agent does not get further ahead of a ledger that cannot be written. */
const LEDGER_PATIENCE_MS = 60_000

/**
 * Whether a turn must stay open although it has nothing to read. The host takes a headless root's
 * or a one-shot child's last turn as final, so these wait for their agents.
 */
export function lingers(core: Core, id: string): boolean {
  if (core.pins.has(id)) return true
  const tree = core.trees.around(id)
  if (!tree || core.host.process.closing) return false
  const agent = tree.get(id)
  if (agent ? !agent.oneShot || !isActive(agent) : !core.host.process.headless) return false
  const unannounced = [...core.unannounced].flatMap((each) => tree.get(each) ?? [])
  return [...tree.active, ...unannounced].some((each) => tree.isBelow(each, id))
}

/** Resolves to whether there is mail to wake for, once there is or once there is nothing left to wait for. */
export async function awaitMail(core: Core, { session: { id }, signal }: Step): Promise<boolean> {
  await core.pulse.until(
    () => !lingers(core, id) || core.host.sessions.hasStepInput(id) || core.courier.wakes(id),
    signal,
  )
  if (core.host.process.headless) await core.ledger.caughtUp(LEDGER_PATIENCE_MS, signal)
  await core.courier.gather(id, signal)
  return core.courier.wakes(id)
}

function keepInputs(core: Core, agent: AgentRecord, step: Step, wake: boolean): void {
  for (const input of step.inputs.splice(0)) keepInput(core, agent, input, wake)
}

/** Waits for a slot. False if the agent has nothing to do, or is not to go on. */
async function awaitTurn(core: Core, agent: AgentRecord, step: Step): Promise<boolean> {
  for (;;) {
    if (!step.continuing && step.inputs.length === 0) {
      if (agent.oneShot && agent.status === 'running' && lingers(core, agent.id))
        move(core, agent, 'waiting', 'for its own agents')
      if (!isActive(agent))
        await core.pulse.until(() => !core.pins.has(agent.id) || isActive(agent), step.signal)
      if (!isActive(agent) || !(await awaitMail(core, step))) return false
    }
    const named = step.inputs.some(({ from }) => from !== 'host')
    if (!isActive(agent) && agent.status !== 'done' && !named) return false
    if (agent.status !== 'running' && agent.status !== 'queued') requeue(core, agent)
    if (agent.status === 'running') return true
    if (!agent.oneShot) keepInputs(core, agent, step, true)
    await core.pulse.until(() => agent.status !== 'queued', step.signal)
    step.signal.throwIfAborted()
  }
}

/** Decides whether an agent makes its next model request: this is where slots and brakes take hold. */
export async function admitAgent(core: Core, agent: AgentRecord, step: Step): Promise<boolean> {
  // After a crash the host can replay a message that the ledger had taken over.
  step.inputs = step.inputs.filter(({ id }) => core.mail.stateOf(agent.id, id) === undefined)
  let admitted = false
  try {
    if (agent.governed) await core.ledger.caughtUp(LEDGER_PATIENCE_MS, step.signal)
    if (!(await awaitTurn(core, agent, step))) return false
    const maxDepth = maxDepthOf(core, agent.id)
    if (agent.governed && agent.depth > maxDepth) {
      end(core, agent, 'failed', `it would run at depth ${agent.depth}, and the limit is ${maxDepth}`, {
        cancel: agent.oneShot,
      })
      return false
    }
    // The host would move it to the workspace, and it would go on in files that it was not asked to work on.
    if (agent.governed && agent.directory !== undefined && !existsSync(agent.directory)) {
      end(core, agent, 'failed', `its directory ${agent.directory} is gone`, { cancel: agent.oneShot })
      return false
    }
    const brake = brakeOn(core, agent)
    if (brake) {
      // The host must not take a one-shot child's silence for an answer.
      end(core, agent, 'paused', brake, { cancel: agent.oneShot })
      return false
    }
    if (!core.runs.has(agent.id)) begin(core, agent)
    return (admitted = true)
  } finally {
    if (!admitted) keepInputs(core, agent, step, false)
  }
}

function begin(core: Core, agent: AgentRecord): void {
  core.runs.set(agent.id, new Run(agent.answered ? core.store.said(agent.id) : undefined))
  agent.standing = undefined
  agent.stepped = true
  core.store.save(agent)
}
