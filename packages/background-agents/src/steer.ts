import {
  AGENT_PARAMETER,
  type Muster,
  steeringTools,
  type Tool,
  tool,
  wordReceipt,
} from '@dsh-muster/runtime'

const resultTool = ({ agents }: Muster): Tool =>
  tool({
    name: 'bg_result',
    description: "Read an agent's latest answer, with a receipt of what it really did.",
    parameters: {
      agent_id: AGENT_PARAMETER,
      offset: { type: 'integer', description: 'nextOffset of the last page.' },
    },
    title: (args) => `Read ${args.agent_id}`,
    readOnly: true,
    async run(args, caller) {
      const agent = await agents.find(caller, args.agent_id, 'read')
      await agents.checks.lookAgain(agent)
      const result = agents.views.result(agent, args.offset)
      if (agent.parent === caller.id) agents.markRead(agent)
      return { ...result, receipt: wordReceipt(result.receipt) }
    },
  })

export const agentTools = (muster: Muster): Tool[] => [
  ...steeringTools(muster, { list: 'bg_list', message: 'bg_message', stop: 'bg_stop' }),
  resultTool(muster),
]
