import { isLedgerFailure, type Muster, type Tool, tool, wordReceipt } from '@dsh-muster/runtime'

const agent_id = { type: 'string', required: true, description: 'Its name or id.' } as const

export const steeringTools = ({ agents }: Muster): Tool[] => [
  tool({
    name: 'bg_list',
    description: 'List your agents and their status.',
    parameters: { recursive: { type: 'boolean', description: 'Include their descendants.' } },
    title: () => 'List agents',
    readOnly: true,
    async run({ recursive = false }, caller) {
      try {
        const listing = agents.views.listing(await agents.tree(caller, 'read'), caller.id, recursive)
        return { ...listing, note: agents.noteOnFork(caller) }
      } catch (error) {
        if (!isLedgerFailure(error)) throw error
        return { status: 'unrecoverable', code: error.code, message: error.message }
      }
    },
  }),
  tool({
    name: 'bg_message',
    description:
      'Send a message to an agent. A working one reads it at its next step; any other is continued.',
    parameters: {
      agent_id,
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
    name: 'bg_result',
    description: "Read an agent's latest answer, with a receipt of what it really did.",
    parameters: { agent_id, offset: { type: 'integer', description: 'nextOffset of the last page.' } },
    title: (args) => `Read ${args.agent_id}`,
    readOnly: true,
    async run(args, caller) {
      const agent = await agents.find(caller, args.agent_id, 'read')
      await agents.checks.lookAgain(agent)
      const result = agents.views.result(agent, args.offset)
      if (agent.parent === caller.id) agents.markRead(agent)
      return { ...result, receipt: wordReceipt(result.receipt) }
    },
  }),
  tool({
    name: 'bg_stop',
    description: 'Stop an agent and its descendants. Its work is kept, and bg_message continues it.',
    parameters: { agent_id },
    title: (args) => `Stop ${args.agent_id}`,
    async run(args, caller) {
      const agent = await agents.find(caller, args.agent_id, 'change')
      const stopped = await agents.steering.stop(agent, caller.id)
      return { name: agent.name, status: agent.status, stopped: stopped.map(({ name }) => name) }
    },
  }),
]
