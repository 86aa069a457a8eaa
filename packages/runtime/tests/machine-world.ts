// Plays everything around the state machine: mail, turns, people and crashes. It checks the promises after each event.
import { expect } from 'vitest'
import { isActive, isBeingChecked } from '../src/agents/machine/state.ts'
import { transition } from '../src/agents/machine/transition.ts'
import { newRecord, stateOf } from '../src/agents/record.ts'

const ROOT = 'root'
const WHY = { code: 'text', params: { text: 'a test' } }
const CEILING = { code: 'ceiling', params: { budget: 1 } }
const OUTAGE = { code: 'waits-for-provider', params: { cause: 'a test', nextTryAt: 0 } }
const COMPLETED = { kind: 'completed' }

export class World {
  state = new Map()
  now = 0
  /** Launches and inspections that have been asked for and not carried out yet. */
  pending = []
  readonly #mail = new Set()
  /** Those whose check has passed since their last step. */
  readonly #passed = new Set()
  readonly #limits
  #outage

  constructor({ perParent = 2, perConversation = Infinity } = {}) {
    const poolOf = ({ parent }) => ({ name: parent, max: perParent })
    this.#limits = { maxWorking: perConversation, hostCap: Infinity, poolOf, holdOf: () => this.#outage }
  }

  get agents() {
    return [...this.state.values()]
  }

  send(event) {
    const before = this.state
    // A transition that changed the state it was given would throw.
    for (const agent of before.values()) Object.freeze(agent)
    const { state, effects } = transition(before, { ...event, at: ++this.now, limits: this.#limits })
    this.state = state
    this.pending.push(...effects.filter(({ type }) => ['launch', 'inspect', 'run-check'].includes(type)))
    // The driver stops a check that something has overtaken.
    this.pending = this.pending.filter(
      ({ type, id }) => type !== 'run-check' || isBeingChecked(state.get(id)),
    )
    this.#checkSlots()
    if (event.type === 'step-admitted') this.#passed.delete(event.id)
    for (const { id, status, hasCheck } of this.agents)
      if (hasCheck && status === 'done') expect(this.#passed, 'done with no passed check').toContain(id)
    for (const agent of this.agents) checkEnding(before.get(agent.id), agent, effects)
    return effects
  }

  add(parent = ROOT, fields = {}) {
    const id = `agent ${this.state.size}`
    const depth = (this.state.get(parent)?.depth ?? 0) + 1
    const record = newRecord({ id, root: ROOT, parent, depth, name: id, row: 'test', policy: {}, ...fields })
    this.#mail.add(id)
    this.send({ type: 'added', agents: [{ ...stateOf(record), since: this.now }] })
    return id
  }

  /** Carries out one of the pending effects. */
  act(nth = 0) {
    const [effect] = this.pending.splice(nth % this.pending.length, 1)
    if (!effect) return
    const { id, status, phase } = this.state.get(effect.id)
    const inTurn = phase.name === 'in-turn'
    if (effect.type === 'run-check') this.#check(id, nth)
    else if (effect.type === 'inspect')
      this.send({ type: 'inspected', id, hasMail: this.#mail.has(id), inTurn, loaded: inTurn })
    else if (status === 'running' && this.#mail.delete(id)) this.send({ type: 'step-admitted', id })
    else if (status === 'running' && !inTurn) this.#idle(id, undefined)
  }

  crash({ crashed = true, lastSeen = this.now, notResumed = [] } = {}) {
    this.pending = []
    const lost = this.agents.filter(
      ({ id, managed, oneShot }) => !managed || oneShot || notResumed.includes(id),
    )
    const reasons = new Map(lost.map(({ id }) => [id, WHY]))
    const effects = this.send({ type: 'host-went-down', root: ROOT, lastSeen, crashed, notResumed: reasons })
    for (const { type, id } of effects) if (type === 'tell-of-cut-off') this.#mail.add(id)
  }

  /** What can happen to one agent. Each does nothing where the host would not let it happen. */
  readonly happenings = {
    startsChild: (agent) => isAtWork(agent) && this.add(agent.id),
    startsCheckedChild: (agent) => isAtWork(agent) && this.add(agent.id, { policy: { check: 'test' } }),
    startsBuiltInChild: (agent) => isAtWork(agent) && this.add(agent.id, { managed: false }),
    callsChild: (agent) => isAtWork(agent) && this.add(agent.id, { oneShot: true }),
    finishes: (agent) => isAtWork(agent) && this.#idle(agent.id, COMPLETED),
    fails: (agent) => isAtWork(agent) && this.#idle(agent.id, { kind: 'failed', reason: WHY }),
    isCancelled: (agent) => isAtWork(agent) && this.#idle(agent.id, undefined),
    asks: ({ id }) => this.send({ type: 'asked', id, reason: WHY }),
    isAnswered: ({ id }) => this.send({ type: 'answered', id }),
    getsPost: ({ id }) => this.#mail.add(id) && this.send({ type: 'mail-came', id }),
    getsMessage: ({ id, oneShot }) => {
      if (oneShot) return
      this.happenings.getsPost(this.state.get(id))
      this.send({ type: 'continued', id })
    },
    losesMessage: ({ id, phase }) =>
      phase.name !== 'unstarted' && this.#mail.delete(id) && this.send({ type: 'mail-withdrawn', id }),
    meetsBrake: ({ id }) => this.send({ type: 'halted', id, outcome: { status: 'paused', reason: WHY } }),
    meetsCeiling: ({ id }) =>
      this.send({ type: 'halted', id, outcome: { status: 'paused', reason: CEILING } }),
    meetsOutage: (agent) => {
      if (!isAtWork(agent)) return
      this.#outage = OUTAGE
      this.send({ type: 'waits', id: agent.id, reason: OUTAGE })
    },
    seesRecovery: () => {
      this.#outage = undefined
      this.send({ type: 'limits-changed' })
    },
    seesAllStopped: () => this.send({ type: 'all-stopped', reason: WHY }),
    isStopped: ({ id }) => this.send({ type: 'stopped', id, reason: WHY, doNotWake: [] }),
    isRetired: ({ id, status }) => status === 'paused' && this.send({ type: 'retired', id, reason: WHY }),
    cannotBeLaunched: ({ id, phase }) =>
      phase.name !== 'in-turn' && this.send({ type: 'launch-failed', id, cause: 'a test' }),
    seesCrash: () => this.crash(),
    isLostInCrash: ({ id }) => this.crash({ notResumed: [id] }),
    seesCtrlC: () => this.send({ type: 'host-stopping', reason: WHY }),
  }

  /** Ends an outage, lets every turn end and answers every question. Nobody else helps. */
  runToRest() {
    this.happenings.seesRecovery()
    for (let rounds = 0; rounds < 5000; rounds++) {
      const inTurn = this.agents.filter(({ phase }) => phase.name === 'in-turn')
      const working = inTurn.find(isAtWork)
      const asking = inTurn.find(({ phase }) => phase.openQuestions > 0)
      const called = inTurn.find(({ id, status }) => status === 'waiting' && !this.#isInCall(id))
      if (this.pending.length > 0) this.act()
      else if (asking) this.happenings.isAnswered(asking)
      else if (working) this.happenings.finishes(working)
      else if (called) this.send({ type: 'wants-step', id: called.id, hasDirectMessage: false })
      else return
    }
    throw new Error('The agents never come to rest')
  }

  #check(id, nth) {
    const outcome = [{ status: 'done' }, undefined, { status: 'failed', reason: WHY }][nth % 3]
    if (outcome?.status === 'done') this.#passed.add(id)
    if (!outcome) this.#mail.add(id)
    this.send({ type: 'checked', id, outcome })
  }

  #isInCall(id) {
    return this.agents.some((each) => each.parent === id && each.oneShot && isActive(each))
  }

  #idle(id, end) {
    this.send({ type: 'idle', id, end, hasInput: false, hasMail: this.#mail.has(id) })
  }

  #checkSlots() {
    const { maxWorking: perConversation, poolOf } = this.#limits
    const running = this.agents.filter(({ status }) => status === 'running')
    const room = (agent) => poolOf(agent).max - running.filter(({ parent }) => parent === agent.parent).length
    expect(running.length, 'agents at work').toBeLessThanOrEqual(perConversation)
    expect(
      running.filter((agent) => room(agent) < 0),
      'over the cap',
    ).toEqual([])
    const couldRun = (agent) =>
      agent.status === 'queued' && !this.#outage && room(agent) > 0 && running.length < perConversation
    expect(this.agents.filter(couldRun), 'queued beside a free slot').toEqual([])
  }
}

const isAtWork = ({ status, phase }) => status === 'running' && phase.name === 'in-turn'

function checkEnding(before, after, effects) {
  const notices = effects.filter(({ type, id }) => type === 'report-ending' && id === after.id).length
  const ended = before !== undefined && isActive(before) && !isActive(after)
  // One that was continued for nothing goes back to the ending that its parent knows.
  const wentBack = before?.phase.earlierOutcome?.status === after.status
  expect(ended && wentBack ? [0, 1] : [Number(ended)], `notices of ${after.id}`).toContain(notices)
  expect(after.phase.name === 'ended', `${after.status} in ${after.phase.name}`).toBe(!isActive(after))
}
