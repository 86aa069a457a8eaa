// Every change of an agent's status starts here. docs/architecture.md has the diagram.
import { hostSlept, hostWentDown } from './downtime.ts'
import { conclude, end, FOR_CHILDREN, stop, stopAll } from './endings.ts'
import { NextState } from './next-state.ts'
import { giveOutSlots } from './schedule.ts'
import {
  type AgentEvent,
  type AgentState,
  type Effect,
  type EndStatus,
  isActive,
  isBeingChecked,
  isPausedWithOthers,
  type State,
  type TimedEvent,
} from './state.ts'

type Event<Type extends AgentEvent['type']> = Extract<AgentEvent, { type: Type }>

function enqueue(next: NextState, { id, parent, status, reason }: AgentState, by?: string): void {
  if (!isActive({ status })) {
    const earlierOutcome = { status: status as EndStatus, reason }
    next.set(id, {
      phase: { name: 'continued', earlierOutcome },
      continuedBy: by === parent ? undefined : by,
      crashes: 0,
    })
  }
  next.move(id, 'queued')
}

function idle(
  next: NextState,
  agent: AgentState,
  { end: how, whyNoAnswer, hasInput, hasMail }: Event<'idle'>,
): void {
  const { id, status, oneShot } = agent
  const inTurn = agent.phase.name === 'in-turn'
  if (!isActive(agent)) return
  // The host loses the end of a turn that its own interrupt cuts off before the response headers.
  if (inTurn && !how) return stop(next, agent, { code: 'turn-interrupted' }, [])
  if (how?.kind === 'cancelled') return stop(next, agent, how.reason, [])
  if (how?.kind === 'failed') return end(next, id, { status: 'failed', reason: how.reason })
  if (hasInput) return
  if (inTurn) {
    next.emit({ type: 'close-turn', id })
    next.set(id, {
      crashes: 0,
      phase: {
        name: 'finished',
        pendingOutcome: { status: whyNoAnswer ? 'failed' : 'done', reason: whyNoAnswer },
      },
    })
  }
  if (!hasMail || oneShot) {
    if (inTurn || status !== 'waiting') conclude(next, id)
  } else if (status === 'running') next.emit({ type: 'launch', id })
  else if (status === 'waiting') next.move(id, 'queued')
}

/** Those that wait for children which have all ended, and been reported. */
function waitingForNothing({ agents }: NextState): AgentState[] {
  const all = [...agents.values()]
  const waiting = all.filter(
    (each) => each.status === 'waiting' && each.phase.name !== 'in-turn' && !isBeingChecked(each),
  )
  if (waiting.length === 0) return []
  const busy = new Set(
    all.filter((each) => isActive(each) || each.hostWillReport).map(({ parent }) => parent),
  )
  return waiting.filter(({ id }) => !busy.has(id))
}

function inspected(
  next: NextState,
  agent: AgentState,
  { hasMail, inTurn, loaded }: Event<'inspected'>,
): void {
  const { id, status, phase, managed, hostWillReport } = agent
  if (!isActive(agent)) {
    if (hostWillReport && !loaded) next.set(id, { hostWillReport: undefined })
  } else if (status === 'running') {
    // One that is in a turn, or that the host is about to start, comes to its step by itself.
    if (inTurn || phase.name === 'in-turn') return
    if (hasMail) next.emit({ type: 'launch', id })
    else if (phase.name !== 'unstarted' || !loaded) conclude(next, id)
  } else if ((managed || !inTurn) && waitingForNothing(next).includes(agent)) {
    if (hasMail) next.move(id, 'queued')
    else conclude(next, id)
  }
}

function checked(next: NextState, agent: AgentState, { id, outcome }: Event<'checked'>): void {
  if (!isBeingChecked(agent)) return
  if (!outcome) next.move(id, 'queued')
  // Someone has continued one of its children meanwhile, so its work is not over.
  else if (next.hasActiveChild(id)) next.move(id, 'waiting', FOR_CHILDREN)
  else end(next, id, outcome, { cancel: false })
}

function launchFailed(next: NextState, { id, status, phase }: AgentState, cause: string): void {
  if (status !== 'running') return
  if (phase.name !== 'continued' || phase.earlierOutcome.reason?.code === 'nothing-to-do')
    return end(next, id, { status: 'failed', reason: { code: 'not-started', params: { cause } } })
  conclude(next, id)
  next.emit({ type: 'report-not-continued', id, cause })
}

/** An event that comes too late, such as a brake for an agent that has ended, changes nothing. */
function applyToAgent(next: NextState, agent: AgentState, event: Extract<AgentEvent, { id: string }>): void {
  const { id, status, phase } = agent
  switch (event.type) {
    case 'continued':
      if (!isActive(agent)) enqueue(next, agent, event.by)
      return
    case 'renamed':
      return next.set(id, { name: event.name })
    case 'mail-came':
      // Mail continues an agent that is done, and never one that was halted.
      if (!agent.oneShot && phase.name !== 'in-turn' && (status === 'done' || status === 'waiting'))
        enqueue(next, agent)
      return
    case 'mail-withdrawn':
      if (status === 'queued' && (phase.name === 'continued' || phase.name === 'finished')) conclude(next, id)
      return
    case 'wants-step':
      if (status === 'waiting' || status === 'done' || (event.hasDirectMessage && !isActive(agent)))
        enqueue(next, agent)
      return
    case 'step-admitted':
      if (status !== 'running') throw new Error(`An agent that is ${status} cannot take a step`)
      if (phase.name === 'in-turn') return
      next.set(id, { phase: { name: 'in-turn', openQuestions: 0 } })
      return next.emit({
        type: 'begin-turn',
        id,
        discardAnswer: phase.name === 'continued' && !isPausedWithOthers(phase.earlierOutcome),
      })
    case 'waits':
      if (status === 'running') next.move(id, 'waiting', event.reason)
      return
    case 'asked':
      if (phase.name !== 'in-turn') return
      next.set(id, { phase: { ...phase, openQuestions: phase.openQuestions + 1 } })
      return next.move(id, 'waiting', event.reason)
    case 'answered':
      if (phase.name !== 'in-turn' || phase.openQuestions === 0) return
      next.set(id, { phase: { ...phase, openQuestions: phase.openQuestions - 1 } })
      if (phase.openQuestions === 1 && status === 'waiting') next.move(id, 'queued')
      return
    case 'idle':
      return idle(next, agent, event)
    case 'inspected':
      return inspected(next, agent, event)
    case 'checked':
      return checked(next, agent, event)
    case 'launch-failed':
      return launchFailed(next, agent, event.cause)
    case 'host-reported':
      if (agent.hostWillReport && !isActive(agent)) next.set(id, { hostWillReport: undefined })
      return
    case 'halted':
      if (isActive(agent)) end(next, id, event.outcome, { cancel: !event.keepTurn })
      return
    case 'stopped':
      return stop(next, agent, event.reason, event.doNotWake)
    case 'retired':
      if (status !== 'paused') throw new Error(`An agent that is ${status} cannot be retired`)
      return next.move(id, 'stopped', event.reason)
  }
}

function apply(next: NextState, event: AgentEvent): void {
  switch (event.type) {
    case 'added':
      for (const agent of event.agents) {
        next.agents.set(agent.id, agent)
        // A parent that waits inside a tool call must not keep the slot that its child needs.
        if (agent.oneShot && next.agents.get(agent.parent)?.status === 'running')
          next.move(agent.parent, 'waiting', FOR_CHILDREN)
      }
      return
    case 'host-stopping':
      for (const { id } of next.active)
        end(next, id, { status: 'interrupted', reason: event.reason }, { doNotWake: 'everyone' })
      return
    case 'host-went-down':
      return hostWentDown(next, event)
    case 'host-slept':
      return hostSlept(next, event.since)
    case 'all-stopped':
      return stopAll(next, event.reason)
    case 'limits-changed':
      return
    default:
      return applyToAgent(next, next.get(event.id), event)
  }
}

/** Pure. Throws on an event that no order of things can cause, such as a step of an agent without a slot. */
export function transition(state: State, input: TimedEvent): { state: State; effects: Effect[] } {
  const next = new NextState(state, input.at)
  apply(next, input)
  // An inspection that changed nothing must not ask for another, or they would never end.
  const changedNothing = input.type === 'inspected' && next.get(input.id) === state.get(input.id)
  if (input.limits && !changedNothing) {
    giveOutSlots(next, input.limits)
    for (const { id } of waitingForNothing(next)) next.emit({ type: 'inspect', id })
  }
  return { state: next.agents, effects: next.effects }
}
