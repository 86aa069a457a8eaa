import { randomUUID } from 'node:crypto'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import { disguise, unwrap } from './disguise.ts'

const text = (text) => ({ type: 'text', text })

const fromAgent = (id, blocks) => ({
  content: [text(`Agent ${id} sent a message: `), ...blocks],
  source: { kind: 'agent-message', form: 'relay', senderSessionId: id },
})

const failure = (code, message, cause) => new HarnessError(message, code, { cause })

/** Counts loaded children against `maxActiveSubagents`. */
function capacity(ctx, limit) {
  const loaded = new Map()
  const rootOf = (id) => loaded.get(id) ?? id
  ctx.on('subagent/end', ({ id }) => void loaded.delete(id), { prepend: true })
  return async (parent, id, load) => {
    if (loaded.has(id)) return load()
    const root = rootOf(parent.id)
    if ([...loaded.values()].filter((each) => each === root).length >= limit)
      throw failure('ACTIVATION_LIMIT_REACHED', `subagent limit reached (active child limit: ${limit}); wait`)
    loaded.set(id, root)
    return load().catch((error) => {
      loaded.delete(id)
      throw error
    })
  }
}

/** `sendMessage` steers, heads the text with its sender, and takes no source. */
function sendMessage(ctx, followup, admit) {
  return async (sender, id, blocks, { signal }) => {
    const { content, source } = fromAgent(sender.id, blocks)
    const target = ctx.agents.get(id)
    const message = { id: randomUUID(), role: 'user', content, source }
    function steer(agent) {
      agent.steer(message)
      return message.id
    }
    if (target?.status === 'running' || sender.session.header.parentSession === id) return steer(target)
    return admit(sender, id, () => followup(sender, id, content, { source, signal })).catch(async (error) => {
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

function sendMessageTool(subagents, parameter) {
  return {
    name: 'send_message',
    description: 'Send a message to an agent.',
    parameters: {
      type: 'object',
      properties: { [parameter]: { type: 'string' }, message: { type: 'string' } },
    },
    output: { schema: { type: 'object' }, render: () => [text('message delivered')] },
    async execute(args, { agent, signal }) {
      const id = (await subagents.resolveName?.(agent, args[parameter])) ?? args[parameter]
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

export function reshapeSubagents(ctx, { start, tree, maxActiveSubagents = Infinity }) {
  const subagents = unwrap(ctx.subagents)
  const admit = capacity(ctx, maxActiveSubagents)
  const startContinuable = subagents.startContinuable.bind(subagents)

  async function startChild(spec, request) {
    // The id is read late, and the prompt gets a block of the host's own.
    await Promise.resolve()
    const { provider, label, childId = randomUUID(), signal } = spec
    const prompt = [...request.prompt, text('Host guidance on how to answer.')]
    return admit(request.parent, childId, () =>
      startContinuable({ provider, label, childId, signal, request: { ...request, prompt } }),
    )
  }

  /** An activation has neither a persona nor a tool filter. */
  function activate(spec, { parent, prompt, agentOptions }) {
    if (spec.delivery !== 'parent') throw new Error('delivery is required')
    return startChild(spec, { parent, prompt, agentOptions })
  }

  subagents.sendMessage = sendMessage(ctx, subagents.followup.bind(subagents), admit)
  disguise(subagents, 'followup')
  // The host's own tools start their children the same way.
  subagents.startContinuable = (spec) => startChild(spec, spec.request)
  if (start !== 'continuable') disguise(subagents, 'startContinuable')
  if (start === 'nested') subagents.startActivation = (spec) => activate(spec, spec.request)
  if (start === 'flat') subagents.startActivation = (spec) => activate(spec, spec)
  if (tree) reshapeAsTree(ctx, subagents)
  const tool = sendMessageTool(subagents, tree ? 'agent' : 'agent_id')
  ctx.on('agent/created', ({ agent }) => void agent.ctx.tools.register(tool))
}
