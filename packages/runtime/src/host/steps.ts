import type { Context, Events } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { detach } from '../console.ts'
import { withoutGuidance } from './guidance.ts'
import { disarmed, type LogEntry, type Input, isWakeMessage, toInput, toMessage } from './messages.ts'
import { describe, parentOf, type SessionInfo, wake } from './sessions.ts'
import { silenceSettlements } from './settlements.ts'

/** The moment before a model request. */
export interface Step {
  session: SessionInfo
  /** What the host is about to put in the log. An input that is removed here is left out. */
  inputs: Input[]
  /** The model has tool results to read, so there is a request even if nothing else arrives. */
  continuing: boolean
  signal: AbortSignal
}

export interface StepHooks {
  /** False ends the turn without a model request. */
  admit: (step: Step) => Promise<boolean>
  /** Runs after any compaction; what it returns enters the log. */
  collect: (id: string, signal: AbortSignal, holdsInput: boolean) => Promise<LogEntry[]>
  /** True keeps a turn that is about to end open for one more `admit`. */
  extend: (id: string) => boolean
  /** Whether Muster itself tells this child how to give its result. */
  isManaged: (id: string) => boolean
  /** True drops the host's own notice that this child has settled. */
  silences: (child: string) => boolean
}

/** A listener outside this one could add a message to a step that was skipped, and so cause a request. */
function beforeAllOthers(ctx: Context, listener: Events['agent/pre-step']): void {
  let remove = ctx.on('agent/pre-step', listener, { prepend: true })
  let isFirst = true
  ctx.on('internal/listener', (name) => void (isFirst &&= name !== 'agent/pre-step'), { global: true })
  // The host assembles the prompt before each step.
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    if (isFirst) return assembly
    remove()
    remove = ctx.on('agent/pre-step', listener, { prepend: true })
    isFirst = true
    return assembly
  })
}

export function hookSteps(ctx: Context, hooks: StepHooks): void {
  const continuing = new WeakSet<object>()
  const compacted = new WeakSet<object>()
  const skipped = new WeakSet<Agent>()

  ctx.on('session/event', (session, event) => {
    if (event.type === 'tool/call') continuing.add(session)
    else if (event.type === 'step/start' || event.type === 'turn/start') continuing.delete(session)
    else if (event.type === 'compaction/end') compacted.add(session)
  })

  beforeAllOthers(ctx, async ({ agent, messages, signal, step: nth }, next) => {
    const step: Step = {
      session: describe(agent),
      inputs: messages
        .filter((message) => !isWakeMessage(message))
        .map((message) => toInput(message, parentOf(agent))),
      continuing: continuing.has(agent.session),
      signal,
    }
    const skip = () => {
      if (nth === 1) skipped.add(agent)
      return { kind: 'enter' as const, messages: [] }
    }
    if (!(await hooks.admit(step))) return step.continuing ? { kind: 'reject' } : skip()
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    signal.throwIfAborted()
    const kept = new Set(step.inputs.map(({ id }) => id))
    const dropped = new Set(messages.map(({ id }) => id).filter((id) => !kept.has(id)))
    const theirs = decision.messages
      .filter(({ id }) => !dropped.has(id))
      .map((message) => disarmed(message, step.session.parent !== undefined))
    const entries = await hooks.collect(agent.id, signal, kept.size > 0)
    // The mail that it was woken for may have been withdrawn meanwhile.
    if (!step.continuing && kept.size + entries.length === 0) return skip()
    const logged = (entry: LogEntry) => toMessage(agent.session, entry)
    const prompts = entries.filter(({ as }) => as !== 'notice').map(logged)
    const notices = entries.filter(({ as }) => as === 'notice').map(logged)
    const all = [...prompts, ...theirs, ...notices]
    return { ...decision, messages: hooks.isManaged(agent.id) ? all.map(withoutGuidance) : all }
  })

  // The host compacts a request that was too long and repeats it with no new step, which would leave out the briefs.
  ctx.on(
    'agent/request-error',
    async ({ agent: { id, session }, signal }, next) => {
      compacted.delete(session)
      const action = await next()
      if (action?.kind !== 'retry' || !compacted.has(session) || signal.aborted) return action
      for (const entry of await hooks.collect(id, signal, false))
        session.append('user/message', toMessage(session, entry), { surfaceOp: 'append' })
      return action
    },
    { prepend: true },
  )

  ctx.on('agent/turn-stopping', ({ agent }) => {
    if (hooks.extend(agent.id)) wake(agent)
  })

  silenceSettlements(ctx, hooks.silences)

  // After a turn without a step the host does not look at its inbox again.
  ctx.on('agent/status', ({ agent, status }) => {
    if (status !== 'idle' || !skipped.delete(agent)) return
    queueMicrotask(() => {
      if (agent.status === 'idle' && agent.inbox.hasPending) detach('a wake', () => wake(agent))
    })
  })
}
