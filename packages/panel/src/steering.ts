import {
  type AgentRecord,
  goesOnWithAll,
  type Muster,
  MusterError,
  PERSON,
  type Tree,
  wasStoppedWithOthers,
} from '@dsh-muster/runtime'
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
  const { agents, ledger } = muster
  const take = (root: string): Promise<Tree> => ledger.patiently(() => agents.take(root))

  async function continuable(agentId: string): Promise<AgentRecord> {
    const agent = await agentToChange(muster, agentId)
    if (!agent.oneShot) return agent
    throw new MusterError('one-shot', { name: agent.name })
  }

  async function resumeAll(tree: Tree, isWanted: (agent: AgentRecord) => boolean): Promise<void> {
    const { refusals } = await agents.steering.resumeAll(
      tree,
      (agent) => isWanted(agent) && !agents.steering.isRetired(agent),
    )
    if (refusals.length > 0) throw refusals[0]
  }

  /** A conversation that refuses does not hold up the others. */
  const forEachRoot = (work: (tree: Tree) => Promise<unknown>) =>
    endpoint({ roots: z.array(id) }, async ({ roots }) => {
      const results = await Promise.allSettled(roots.map(async (root) => work(await take(root))))
      for (const result of results) if (result.status === 'rejected') throw result.reason
    })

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
    resume: endpoint(
      { agent: id, since: z.number(), budget: z.optional(count) },
      async ({ agent, since, budget }) => {
        // An agent whose host has died gets its ending anew when its conversation is taken up, and is still as it was shown.
        const shown = await ledger.patiently(() => agents.view(agents.rootOf(agent)).get(agent))
        const isUntaken =
          shown?.since === since && shown.status === 'interrupted' && agents.get(agent) !== shown
        const current = await continuable(agent)
        await agents.steering.resume(
          current,
          budget,
          isUntaken && current.status === 'interrupted' ? current.since : since,
        )
      },
    ),
    setBudget: endpoint({ agent: id, budget: count }, async ({ agent, budget }) => {
      await agents.steering.setBudget(await continuable(agent), budget)
    }),
    resumeBelow: endpoint({ agent: id }, async ({ agent }) => {
      const tree = await take((await agentToChange(muster, agent)).root)
      await resumeAll(tree, (each) => wasStoppedWithOthers(each) && tree.isBelow(each, agent))
    }),
    stopAll: forEachRoot(({ root }) => agents.steering.stopAll(root, { code: 'all-stopped' })),
    resumeAll: forEachRoot((tree) => resumeAll(tree, goesOnWithAll)),
  }
}
