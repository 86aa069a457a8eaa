import { randomUUID } from 'node:crypto'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import { disguise, unwrap } from './disguise.ts'

const text = (text) => ({ type: 'text', text })

const fromAgent = (id, blocks) => ({
  content: [text(`Agent ${id} sent a message: `), ...blocks],
  source: { kind: 'agent-message', form: 'relay', senderSessionId: id },
})

const failure = (code, message, cause) => new HarnessError(message, code, { cause })

/** `sendMessage` steers, heads the text with its sender, and takes no source. */
function sendMessage(ctx, followup) {
  return async (sender, id, blocks, { signal }) => {
    const { content, source } = fromAgent(sender.id, blocks)
    const target = ctx.agents.get(id)
    const message = { id: randomUUID(), role: 'user', content, source }
    function steer(agent) {
      agent.steer(message)
      return message.id
    }
    if (target?.status === 'running' || sender.session.header.parentSession === id) return steer(target)
    return followup(sender, id, content, { source, signal }).catch(async (error) => {
      // Any member of the tree can be reached, and it is loaded without its ancestors.
      if (error.code === 'UNAUTHORIZED') {
        const { agent } = await ctx.agents.resume({ resumeSessionId: id, agentOptions: sender.options })
        return steer(agent)
      }
      if (!error.cause?.message.endsWith('not found')) throw error
      throw failure('NOT_RESUMABLE', error.message, failure('SESSION_QUERY_SESSION_NOT_FOUND', 'no session'))
    })
  }
}

function sendMessageTool(subagents) {
  return {
    name: 'send_message',
    description: 'Send a message to an agent.',
    parameters: {
      type: 'object',
      properties: { agent: { type: 'string' }, message: { type: 'string' } },
    },
    output: { schema: { type: 'object' }, render: () => [text('message delivered')] },
    async execute(args, { agent, signal }) {
      const id = await subagents.resolveName(agent, args.agent)
      return { messageId: await subagents.sendMessage(agent, id, [text(args.message)], { signal }) }
    },
  }
}

/** Ends when something enters the caller's inbox. */
const waitAgentTool = (ctx) => ({
  name: 'wait_agent',
  description: 'Wait for input.',
  parameters: { type: 'object', properties: {} },
  output: { schema: { type: 'object' }, render: (_args, value) => [text(JSON.stringify(value))] },
  async execute(_args, { agent }) {
    const { promise, resolve } = Promise.withResolvers()
    const look = () => agent.inbox.nextStep.length > 0 && resolve({ timedOut: false })
    const off = ctx.on('agent/inbox/inserted', look)
    look()
    return promise.finally(off)
  },
})

/** Every child belongs to the root and not to its parent, which is unloaded while its children work. */
function reshapeAsTree(ctx, subagents) {
  const roots = new Map()
  ctx.on('agent/created', ({ agent }) => {
    const { parentSession } = agent.session.header
    roots.set(agent.id, roots.get(parentSession) ?? parentSession ?? agent.id)
  })
  subagents.continuations.acquireOwnership = () => {}
  subagents.rootOf = ({ id }) => ctx.agents.get(roots.get(id))
  subagents.resolveName = async (caller, name) => (name === 'lead' ? roots.get(caller.id) : name)
  disguise(subagents, 'list')
  ctx.tools.register(waitAgentTool(ctx))

  // A child's task is a message from its parent.
  ctx.on('agent/created', ({ agent }) => {
    const { parentSession } = agent.session.header
    if (!parentSession || agent.session.events.some(({ type }) => type === 'agent/inbox/spliced')) return
    agent.followup = (task) => {
      delete agent.followup
      agent.followup({ ...task, ...fromAgent(parentSession, task.content) })
    }
  })
}

export function reshapeSubagents(ctx) {
  const subagents = unwrap(ctx.subagents)
  const startContinuable = subagents.startContinuable.bind(subagents)

  // The request's fields are flat, and it has neither a persona nor a tool filter.
  subagents.startActivation = async (spec) => {
    if (spec.delivery !== 'parent') throw new Error('delivery is required')
    // The id is read late.
    await Promise.resolve()
    const { provider, label, childId, signal, parent, prompt, agentOptions } = spec
    return startContinuable({ provider, label, childId, signal, request: { parent, prompt, agentOptions } })
  }
  subagents.sendMessage = sendMessage(ctx, subagents.followup.bind(subagents))
  disguise(subagents, 'followup')
  disguise(subagents, 'startContinuable')
  reshapeAsTree(ctx, subagents)
  const tool = sendMessageTool(subagents)
  ctx.on('agent/created', ({ agent }) => void agent.ctx.tools.register(tool))
}
