import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { MessageId } from '@deepseek-ai/dsh-llm'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import { codeOf, MusterError } from '../errors.ts'
import { isDisposed, isUnloading, optional } from './context.ts'
import { directoryOf } from './directories.ts'
import { ownEvents } from './logs.ts'
import { type Input, isWakeMessage, mailStampsOf, toInput, wakeMessage } from './messages.ts'
import { toolNamesOf } from './toolset.ts'
import type {} from '@deepseek-ai/dsh-subagent'

/** What the host knows of a conversation that is loaded in this process. */
export interface SessionInfo {
  id: string
  /** Set for a child only; a person's fork of a conversation is a root. */
  parent: string | undefined
  /** Set for a root that a person forked from another. */
  forkOf?: string
  depth: number
  /** The conversation's workspace. Its relative paths may start elsewhere: see `Sessions.directory`. */
  cwd: string | undefined
  preset: string | undefined
}

interface Typert {
  lookups: Map<string, { resolve: (id: string) => Promise<unknown> }>
}

interface Presets {
  composedPreset: (ctx: Context) => string | undefined
}

/** The agent that started this one. A person's fork of a conversation has none. */
export function parentOf({ session: { header } }: Agent): string | undefined {
  return header.origin === 'subagent' ? header.parentSession : undefined
}

/**
 * The host lists an agent until it has closed its log. An event that is logged meanwhile can be written after those of
 * the agent's next load, and the log then never opens again.
 */
export const isClosing = ({ ctx }: Agent): boolean => isUnloading(ctx) || isDisposed(ctx)

/** Makes an agent take one more step. Later hosts refuse that for one which they are closing. */
export function wake(agent: Agent): void {
  if (isClosing(agent)) return
  try {
    agent.steer(wakeMessage(agent.session))
  } catch (error) {
    if (codeOf(error) !== 'AGENT_CLOSED') throw error
  }
}

/** A step, or the taking of messages from the inbox for one. A compaction can come between the two. */
const isWork = (event: SessionEvent): boolean =>
  event.type === 'step/start' ||
  (event.type === 'agent/inbox/spliced' &&
    Boolean(event.data.removedCount) &&
    event.data.outcome !== 'canceled')

/** Asking for a preset is slow, and happens several times in each step. Only a root's can change. */
const presetsOfChildren = new WeakMap<Agent, string | undefined>()

function presetOf(agent: Agent): string | undefined {
  const preset =
    presetsOfChildren.get(agent) ?? optional<Presets>(agent.ctx, 'agentPresets')?.composedPreset(agent.ctx)
  if (parentOf(agent) !== undefined) presetsOfChildren.set(agent, preset)
  return preset
}

export function describe(agent: Agent): SessionInfo {
  const { delegationDepth, cwd, origin, parentSession } = agent.session.header
  return {
    id: agent.id,
    parent: parentOf(agent),
    forkOf: origin === 'subagent' ? undefined : parentSession,
    depth: delegationDepth ?? 0,
    cwd,
    preset: presetOf(agent),
  }
}

/** The conversations that are loaded in this process, by id. */
export class Sessions {
  readonly #ctx: Context
  /** Each read of `ctx.agents` makes a new proxy. */
  readonly #agents: Context['agents']
  readonly #beingCancelled = new Set<string>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.#agents = ctx.agents
  }

  /** The host's own object, for the rest of host/. */
  agent(id: string): Agent | undefined {
    return this.#agents.get(id as SessionId)
  }

  /** As `agent`, for whatever adds to its log. */
  writable(id: string): Agent | undefined {
    const agent = this.agent(id)
    return agent && !isClosing(agent) ? agent : undefined
  }

  require(id: string): Agent {
    const agent = this.agent(id)
    if (!agent) throw new MusterError('conversation-closed', { id })
    return agent
  }

  info(id: string): SessionInfo | undefined {
    const agent = this.agent(id)
    return agent && describe(agent)
  }

  isRoot(id: string): boolean {
    const agent = this.agent(id)
    return agent !== undefined && parentOf(agent) === undefined
  }

  isLoaded(id: string): boolean {
    return this.agent(id) !== undefined
  }

  isRunning(id: string): boolean {
    return this.agent(id)?.status === 'running'
  }

  /** Whether the host went down in the last turn of a loaded conversation, which has not begun another. */
  wasCutOff(id: string): boolean {
    const agent = this.agent(id)
    if (!agent || this.isRunning(id)) return false
    const events = ownEvents(agent.session)
    const turn = events.slice(events.findLastIndex(({ type }) => type === 'turn/start'))
    // A child's ending begins an empty turn, which leaves nothing to go on with.
    if (!turn.some(isWork) && !this.hasPersonsInput(id)) return false
    const reason = turn.find((event) => event.type === 'turn/end')?.data.reason
    if (!reason) return true
    return reason.kind === 'interrupted' || (reason.kind === 'aborted' && reason.reason.kind === 'disposed')
  }

  /** Where a loaded conversation's relative paths start now. From DSH 0.2.1 it can leave its workspace. */
  directory(id: string): string | undefined {
    const agent = this.agent(id)
    return agent && directoryOf(this.#ctx, agent)
  }

  toolNames(id: string): string[] {
    return toolNamesOf(this.#ctx, this.require(id))
  }

  /** Whether the conversation's last request offered the tool. */
  wasOffered(id: string, tool: string): boolean {
    const { tools = [] } = this.agent(id)?.session.requestHeader() ?? {}
    return tools.some(({ name }) => name === tool)
  }

  /** Loads a root conversation with its preset, as opening it in the page would. */
  async open(id: string): Promise<void> {
    if (this.isLoaded(id)) return
    try {
      await optional<Typert>(this.#ctx, 'typert')?.lookups.get('agent')?.resolve(id)
    } catch (error) {
      // Early hosts say only that the look-up was rejected, and keep the cause apart.
      const { failure } = error as { failure?: { message?: string } }
      throw failure?.message ? new Error(failure.message, { cause: error }) : error
    }
    if (!this.isLoaded(id)) throw new MusterError('conversation-closed/profile')
  }

  /** Makes a loaded agent take one more step, in which it collects its mail. */
  wake(id: string): void {
    const agent = this.agent(id)
    if (agent) wake(agent)
  }

  hasInput(id: string): boolean {
    return this.agent(id)?.inbox.hasPending ?? false
  }

  /** Whether the host has something other than a wake message for it. */
  hasStepInput(id: string): boolean {
    return this.agent(id)?.inbox.nextStep.some((message) => !isWakeMessage(message)) ?? false
  }

  /** Whether a person's message waits for its turn to end. */
  hasPersonsInput(id: string): boolean {
    const { nextStep = [], nextTurn = [] } = this.agent(id)?.inbox ?? {}
    return [...nextStep, ...nextTurn].some((message) => toInput(message, undefined).from === 'person')
  }

  dropInput(id: string, input: Input): void {
    this.writable(id)?.inbox.remove(input.id as MessageId)
  }

  /** Empties the host's inbox into `keep`. Left there, its messages would hold the agent or be discarded. */
  moveInput(id: string, keep: (input: Input) => void): void {
    const agent = this.writable(id)
    if (!agent) return
    const { inbox } = agent
    for (const message of [...inbox.nextStep, ...inbox.nextTurn])
      if (!isWakeMessage(message)) keep(toInput(message, parentOf(agent)))
    // Even when it is empty: later hosts would put back what a cancelled step had taken out.
    inbox.clear()
  }

  /** Ends the turn. */
  cancel(id: string): void {
    if (!this.isRunning(id)) return
    this.#beingCancelled.add(id)
    this.agent(id)?.cancel({ kind: 'user' }, { keepInbox: true })
  }

  isBeingCancelled(id: string): boolean {
    return this.#beingCancelled.has(id)
  }

  /** To be called when a turn has ended. Returns whether Muster had cancelled it. */
  forgetCancel(id: string): boolean {
    return this.#beingCancelled.delete(id)
  }

  async idle(id: string): Promise<void> {
    await this.agent(id)?.whenIdle()
  }

  /** Resolves once the log is on disk. */
  async flush(id: string): Promise<void> {
    await this.#ctx.sessions.flush(this.require(id).session)
  }

  /** The stamps of all mail in the log. */
  loggedMail(id: string): string[] {
    return ownEvents(this.require(id).session).flatMap((event) =>
      event.type === 'user/message' ? mailStampsOf(event.data) : [],
    )
  }

  /** How often it has called the host's own tools that start a child. */
  delegationCount(id: string): number {
    return ownEvents(this.require(id).session).filter(
      (event) => event.type === 'tool/call' && event.data.name.startsWith('subagent'),
    ).length
  }

  /** The label of a child that can be continued; a one-shot child has none yet when it is created. */
  continuableLabel(id: string): string | undefined {
    for (const event of ownEvents(this.require(id).session)) {
      if (event.type === 'subagent/descriptor' && event.data.mode === 'continuable') return event.data.label
    }
    return undefined
  }
}
