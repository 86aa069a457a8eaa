import { type AgentRecord, type Muster, MusterError, PERSON } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { count, id } from './fields.ts'
import * as z from 'zod/mini'

/** Takes up the agent's conversation, open or not, as a person's command in it would. */
export async function agentToChange({ agents, ledger }: Muster, agentId: string): Promise<AgentRecord> {
  const agent = await ledger.patiently(() => {
    const root = agents.rootOf(agentId)
    return root === agentId ? undefined : agents.take(root).get(agentId)
  })
  if (!agent) throw new MusterError('unknown-agent/page')
  return agent
}

export function steering(muster: Muster) {
  const { agents } = muster

  async function continuable(agentId: string): Promise<AgentRecord> {
    const agent = await agentToChange(muster, agentId)
    if (!agent.oneShot) return agent
    throw new MusterError('one-shot', { name: agent.name })
  }

  return {
    send: endpoint({ agent: id, text: z.string() }, async ({ agent, text }) => {
      await agents.steering.send(await continuable(agent), PERSON, text)
    }),
    withdraw: endpoint({ agent: id, letter: count }, async ({ agent, letter }) => {
      await agents.steering.withdraw(await agentToChange(muster, agent), letter)
    }),
    stop: endpoint({ agent: id }, async ({ agent }) => {
      await agents.steering.stop(await agentToChange(muster, agent), PERSON)
    }),
    carryOn: endpoint({ root: id }, async ({ root }) => agents.personSpoke(root)),
    resume: endpoint({ agent: id, budget: z.optional(count) }, async ({ agent, budget }) => {
      await agents.steering.resume(await continuable(agent), budget)
    }),
  }
}
