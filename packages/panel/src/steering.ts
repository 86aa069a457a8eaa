import { type Muster, MusterError } from '@dsh-muster/runtime'
import { type AgentRecord, attend, endpoint, PERSON } from '@dsh-muster/runtime/oversight'
import * as z from 'zod/mini'
import { count, id } from './fields.ts'

/** Takes up the agent's conversation, open or not, as a person's command in it would. */
export async function agentToChange(
  { agents: { core }, ledger }: Muster,
  agentId: string,
): Promise<AgentRecord> {
  const agent = await ledger.patiently(() => {
    const root = core.trees.record(agentId)?.root ?? core.store.rootOf(agentId)
    return root === undefined ? undefined : core.trees.hold(root).get(agentId)
  })
  if (!agent) throw new MusterError('unknown-agent', 'There is no such agent. Reload the page.')
  attend(core, agent.root)
  return agent
}

export function steering(muster: Muster) {
  const { agents } = muster

  async function continuable(agentId: string): Promise<AgentRecord> {
    const agent = await agentToChange(muster, agentId)
    if (!agent.oneShot) return agent
    throw new MusterError(
      'one-shot',
      `${JSON.stringify(agent.name)} runs once, inside a call of its parent. Write to its parent instead.`,
    )
  }

  return {
    send: endpoint({ agent: id, text: z.string() }, async ({ agent, text }) => {
      await agents.send(await continuable(agent), PERSON, text)
    }),
    withdraw: endpoint({ agent: id, letter: count }, async ({ agent, letter }) => {
      await agents.withdraw(await agentToChange(muster, agent), letter)
    }),
    stop: endpoint({ agent: id }, async ({ agent }) => {
      await agents.stop(await agentToChange(muster, agent), PERSON)
    }),
    resume: endpoint({ agent: id, budget: z.optional(count) }, async ({ agent, budget }) => {
      await agents.resume(await continuable(agent), budget)
    }),
  }
}
