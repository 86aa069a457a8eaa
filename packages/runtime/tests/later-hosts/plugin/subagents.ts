import { randomUUID } from 'node:crypto'
import { disguise, failure, unwrap } from './disguise.ts'

const text = (text) => ({ type: 'text', text })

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
    const content = [text(`Agent ${sender.id} sent a message: `), ...blocks]
    const source = { kind: 'agent-message', form: 'relay', senderSessionId: sender.id }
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

export function reshapeSubagents(ctx, { start, names, maxActiveSubagents = Infinity }) {
  const subagents = unwrap(ctx.subagents)
  const admit = capacity(ctx, maxActiveSubagents)
  const startContinuable = subagents.startContinuable.bind(subagents)

  async function startChild(spec, request) {
    // The id is read late, and the prompt gets a block of the host's own.
    await Promise.resolve()
    const { provider, label, childId, signal } = spec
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
  disguise(subagents, 'startContinuable', () =>
    start === 'continuable' ? (spec) => startChild(spec, spec.request) : undefined,
  )
  if (start === 'nested') subagents.startActivation = (spec) => activate(spec, spec.request)
  if (start === 'flat') subagents.startActivation = (spec) => activate(spec, spec)
  if (names) {
    const rootOf = ({ id, session }) =>
      session.header.parentSession ? rootOf(ctx.agents.get(session.header.parentSession)) : id
    subagents.resolveName = async (caller, name) => (name === 'lead' ? rootOf(caller) : name)
  }
  const tool = sendMessageTool(subagents, names ? 'agent' : 'agent_id')
  ctx.on('agent/created', ({ agent }) => void agent.ctx.tools.register(tool))
}
