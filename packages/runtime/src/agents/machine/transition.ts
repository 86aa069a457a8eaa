// Every change of an agent's status. docs/architecture.md has the diagram.
import type { Reason } from '../../phrases/reasons.ts'
import { Change } from './change.ts'
import { giveOutSlots } from './schedule.ts'
import {
  type AgentEvent,
  type AgentState,
  type Effect,
  type EndStatus,
  type Input,
  isActive,
  type Outcome,
  type DoNotWake,
  type State,
  workedMs,
} from './state.ts'

const MAX_CRASHES = 3

const FOR_CHILDREN: Reason = { code: 'waits-for-agents' }

type Event<Type extends AgentEvent['type']> = Extract<AgentEvent, { type: Type }>

function enqueue(change: Change, { id, parent, status, reason }: AgentState, by?: string): void {
  if (!isActive({ status })) {
    const earlierOutcome = { status: status as EndStatus, reason }
    change.set(id, {
      phase: { name: 'continued', earlierOutcome },
      continuedBy: by === parent ? undefined : by,
      crashes: 0,
    })
  }
  change.move(id, 'queued')
}

function end(
  change: Change,
  id: string,
  outcome: Outcome,
  { doNotWake = [] as DoNotWake, cancel = true } = {},
): void {
  const { phase, hostWillReport } = change.get(id)
  if (phase.name === 'in-turn') change.emit({ type: 'close-turn', id })
  change.move(id, outcome.status, outcome.reason)
  change.set(id, { phase: { name: 'ended' } })
  change.emit({ type: 'report-ending', id, worked: phase.name !== 'continued', doNotWake })
  change.emit({ type: 'save-inbox', id, cancel })
  if (hostWillReport) change.emit({ type: 'inspect', id })
}

/** Ends an agent and all its descendants that are at work. The parent hears of them through that agent. */
function stop(change: Change, agent: AgentState, reason: Reason, doNotWake: DoNotWake): void {
  if (isActive(agent)) end(change, agent.id, { status: 'stopped', reason }, { doNotWake })
  const below = change.active
    .filter((each) => change.isBelow(each, agent.id))
    .sort((a, b) => a.depth - b.depth)
  const outcome: Outcome = {
    status: 'stopped',
    reason: { code: 'ancestor-stopped', params: { name: agent.name } },
  }
  for (const { id } of below) end(change, id, outcome, { doNotWake: 'everyone' })
}

/** Settles an agent that is between turns and has nothing to read. */
function conclude(change: Change, id: string): void {
  const { phase, status } = change.get(id)
  if (phase.name === 'continued') {
    change.move(id, phase.earlierOutcome.status, phase.earlierOutcome.reason)
    change.set(id, { phase: { name: 'ended' }, hostWillReport: undefined })
  } else if (change.hasActiveChild(id)) {
    if (status !== 'waiting') change.move(id, 'waiting', FOR_CHILDREN)
  } else {
    const neverStarted: Outcome = { status: 'stopped', reason: { code: 'never-started' } }
    end(change, id, phase.name === 'finished' ? phase.pendingOutcome : neverStarted, { cancel: false })
  }
}

function idle(
  change: Change,
  agent: AgentState,
  { end: how, whyNoAnswer, hasInput, hasMail }: Event<'idle'>,
): void {
  const { id, status, oneShot } = agent
  const inTurn = agent.phase.name === 'in-turn'
  if (!isActive(agent)) return
  // The host loses the end of a turn that its own interrupt cuts off before the response headers.
  if (inTurn && !how) return stop(change, agent, { code: 'turn-interrupted' }, [])
  if (how?.kind === 'cancelled') return stop(change, agent, how.reason, [])
  if (how?.kind === 'failed') return end(change, id, { status: 'failed', reason: how.reason })
  if (hasInput) return
  if (inTurn) {
    change.emit({ type: 'close-turn', id })
    change.set(id, {
      crashes: 0,
      phase: {
        name: 'finished',
        pendingOutcome: { status: whyNoAnswer ? 'failed' : 'done', reason: whyNoAnswer },
      },
    })
  }
  if (!hasMail || oneShot) {
    if (inTurn || status !== 'waiting') conclude(change, id)
  } else if (status === 'running') change.emit({ type: 'launch', id })
  else if (status === 'waiting') change.move(id, 'queued')
}

/** Those that wait for children which have all ended, and been reported. */
function waitingForNothing({ agents }: Change): AgentState[] {
  const all = [...agents.values()]
  const waiting = all.filter(({ status, phase }) => status === 'waiting' && phase.name !== 'in-turn')
  if (waiting.length === 0) return []
  const busy = new Set(
    all.filter((each) => isActive(each) || each.hostWillReport).map(({ parent }) => parent),
  )
  return waiting.filter(({ id }) => !busy.has(id))
}

function inspected(change: Change, agent: AgentState, { hasMail, inTurn, loaded }: Event<'inspected'>): void {
  const { id, status, phase, managed, hostWillReport } = agent
  if (!isActive(agent)) {
    if (hostWillReport && !loaded) change.set(id, { hostWillReport: undefined })
  } else if (status === 'running') {
    // One that is in a turn, or that the host is about to start, comes to its step by itself.
    if (inTurn || phase.name === 'in-turn') return
    if (hasMail) change.emit({ type: 'launch', id })
    else if (phase.name !== 'unstarted' || !loaded) conclude(change, id)
  } else if ((managed || !inTurn) && waitingForNothing(change).includes(agent)) {
    if (hasMail) change.move(id, 'queued')
    else conclude(change, id)
  }
}

function launchFailed(change: Change, { id, status, phase }: AgentState, cause: string): void {
  if (status !== 'running') return
  if (phase.name !== 'continued')
    return end(change, id, { status: 'failed', reason: { code: 'not-started', params: { cause } } })
  conclude(change, id)
  change.emit({ type: 'report-not-continued', id, cause })
}

function hostWentDown(
  change: Change,
  { root, lastSeen, crashed, notResumed }: Event<'host-went-down'>,
): void {
  for (const { id, hostWillReport } of change.agents.values())
    if (hostWillReport) change.set(id, { hostWillReport: undefined })
  const resumed: string[] = []
  // Those that had a slot get one back first.
  for (const agent of change.active.sort(
    (a, b) => Number(b.status === 'running') - Number(a.status === 'running'),
  )) {
    const { id, status, reason, oneShot, since } = agent
    const midTurn = agent.phase.name === 'in-turn' || agent.phase.name === 'cut-off'
    const wasAtWork = status === 'running' || (status === 'waiting' && midTurn)
    const crashes = agent.crashes + Number(crashed && wasAtWork)
    change.set(id, {
      crashes,
      // The time that the host was down is not time worked.
      workedMs: workedMs(agent, lastSeen),
      since: change.at,
      history: [...agent.history, [Math.max(since, lastSeen), 'interrupted']],
      ...(midTurn && { phase: { name: 'cut-off' } }),
    })
    if (midTurn && !oneShot) change.emit({ type: 'tell-of-cut-off', id })
    const why = notResumed.get(id)
    if (why) end(change, id, { status: 'interrupted', reason: why }, { doNotWake: [root] })
    else if (crashes >= MAX_CRASHES)
      end(change, id, {
        status: 'interrupted',
        reason: { code: 'crash-loop', params: { times: MAX_CRASHES } },
      })
    else {
      resumed.push(id)
      if (status === 'waiting' && !midTurn) change.move(id, 'waiting', reason)
      else change.move(id, 'queued')
    }
  }
  if (resumed.length > 0) change.emit({ type: 'report-resumed', ids: resumed })
}

/** An event that comes too late, such as a brake for an agent that has ended, changes nothing. */
function applyToAgent(change: Change, agent: AgentState, event: Extract<AgentEvent, { id: string }>): void {
  const { id, status, phase } = agent
  switch (event.type) {
    case 'continued':
      if (!isActive(agent)) enqueue(change, agent, event.by)
      return
    case 'renamed':
      return change.set(id, { name: event.name })
    case 'mail-came':
      // Mail continues an agent that is done, and never one that was halted.
      if (!agent.oneShot && phase.name !== 'in-turn' && (status === 'done' || status === 'waiting'))
        enqueue(change, agent)
      return
    case 'mail-withdrawn':
      if (status === 'queued' && (phase.name === 'continued' || phase.name === 'finished'))
        conclude(change, id)
      return
    case 'wants-step':
      if (status === 'waiting' || status === 'done' || (event.hasDirectMessage && !isActive(agent)))
        enqueue(change, agent)
      return
    case 'step-admitted':
      if (status !== 'running') throw new Error(`An agent that is ${status} cannot take a step`)
      if (phase.name === 'in-turn') return
      change.set(id, { phase: { name: 'in-turn', openQuestions: 0 } })
      return change.emit({ type: 'begin-turn', id, discardAnswer: phase.name === 'continued' })
    case 'waits-for-children':
      if (status === 'running') change.move(id, 'waiting', FOR_CHILDREN)
      return
    case 'asked':
      if (phase.name !== 'in-turn') return
      change.set(id, { phase: { ...phase, openQuestions: phase.openQuestions + 1 } })
      return change.move(id, 'waiting', event.reason)
    case 'answered':
      if (phase.name !== 'in-turn' || phase.openQuestions === 0) return
      change.set(id, { phase: { ...phase, openQuestions: phase.openQuestions - 1 } })
      if (phase.openQuestions === 1 && status === 'waiting') change.move(id, 'queued')
      return
    case 'idle':
      return idle(change, agent, event)
    case 'inspected':
      return inspected(change, agent, event)
    case 'launch-failed':
      return launchFailed(change, agent, event.cause)
    case 'host-reported':
      if (agent.hostWillReport && !isActive(agent)) change.set(id, { hostWillReport: undefined })
      return
    case 'halted':
      if (isActive(agent)) end(change, id, event.outcome, { cancel: !event.keepTurn })
      return
    case 'stopped':
      return stop(change, agent, event.reason, event.doNotWake)
    case 'retired':
      if (status !== 'paused') throw new Error(`An agent that is ${status} cannot be retired`)
      return change.move(id, 'stopped', event.reason)
  }
}

function apply(change: Change, event: AgentEvent): void {
  switch (event.type) {
    case 'added':
      for (const agent of event.agents) {
        change.agents.set(agent.id, agent)
        // A parent that waits inside a tool call must not keep the slot that its child needs.
        if (agent.oneShot && change.agents.get(agent.parent)?.status === 'running')
          change.move(agent.parent, 'waiting', FOR_CHILDREN)
      }
      return
    case 'host-stopping':
      for (const { id } of change.active)
        end(change, id, { status: 'interrupted', reason: event.reason }, { doNotWake: 'everyone' })
      return
    case 'host-went-down':
      return hostWentDown(change, event)
    case 'limits-changed':
      return
    default:
      return applyToAgent(change, change.get(event.id), event)
  }
}

/** Pure. Throws on an event that no order of things can cause, such as a step of an agent without a slot. */
export function transition(state: State, input: Input): { state: State; effects: Effect[] } {
  const change = new Change(state, input.at)
  apply(change, input)
  // An inspection that changed nothing must not ask for another, or they would never end.
  const changedNothing = input.type === 'inspected' && change.get(input.id) === state.get(input.id)
  if (input.limits && !changedNothing) {
    giveOutSlots(change, input.limits)
    for (const { id } of waitingForNothing(change)) change.emit({ type: 'inspect', id })
  }
  return { state: change.agents, effects: change.effects }
}
