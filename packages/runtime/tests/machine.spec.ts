import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isActive, workedMs } from '../src/agents/machine/state.ts'
import { World } from './machine-world.ts'

const MINUTE = 60_000

const step = fc.oneof(
  { weight: 1, arbitrary: fc.tuple(fc.constant('add'), fc.nat(1)) },
  { weight: 5, arbitrary: fc.tuple(fc.constant('act'), fc.nat(20)) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('startsChild', 'finishes', 'getsMessage'), fc.nat(20)) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...Object.keys(new World().happenings)), fc.nat(20)) },
)
const limits = fc.record({
  perParent: fc.integer({ min: 1, max: 3 }),
  perConversation: fc.constantFrom(1, 2, 8),
})

test('in any order of events: one notice for each ending, no slot leaked or over the cap, no done without its check, and nothing stuck', async () => {
  const holds = fc.property(limits, fc.array(step, { maxLength: 80, size: 'max' }), (caps, steps) => {
    const world = new World(caps)
    world.add()
    for (const [name, nth] of steps) {
      if (name === 'add') world.add(undefined, { policy: { check: nth ? 'test' : undefined } })
      else if (name === 'act') world.act(nth)
      else world.happenings[name](world.agents.at(-1 - (nth % world.agents.length)))
    }
    world.runToRest()
    expect(world.agents.filter(isActive)).toEqual([])

    const continuable = world.agents.filter(({ oneShot }) => !oneShot)
    for (const agent of continuable) world.happenings.getsMessage(agent)
    world.runToRest()
    expect(continuable.map(({ id }) => world.state.get(id).status)).toEqual(continuable.map(() => 'done'))
  })
  await fc.assert(holds, { seed: 16, numRuns: 300 })
})

function working() {
  const world = new World({ perParent: 1 })
  const id = world.add()
  const start = () => {
    while (world.pending.length > 0) world.act()
  }
  start()
  return { world, start, agent: () => world.state.get(id) }
}

test('an event that no order of things can cause is refused', () => {
  const { world, agent } = working()
  const queued = world.add()
  expect(() => world.send({ type: 'step-admitted', id: queued })).toThrow('queued cannot take a step')
  world.runToRest()
  expect(() => world.send({ type: 'retired', id: agent().id })).toThrow('done cannot be retired')
  expect(() => world.send({ type: 'continued', id: 'nobody' })).toThrow('no agent nobody')
})

test('time worked counts up to the crash, and not while the host is down', () => {
  const { world, agent } = working()
  const lastSeen = agent().since + 4 * MINUTE
  world.now = lastSeen + 60 * MINUTE
  world.crash({ lastSeen })
  expect(workedMs(agent(), world.now)).toBe(4 * MINUTE)
})

test.for([
  ['crashes', true, 'interrupted'],
  ['orderly restarts', false, 'running'],
])('the status after three %s in one turn', ([, crashed, status]) => {
  const { world, start, agent } = working()
  for (let times = 0; times < 3; times++) {
    world.crash({ crashed })
    start()
  }
  expect(agent().status).toBe(status)
})

test('an outage is not time worked, and those that waited get their slots back before the queue', () => {
  const { world, agent } = working()
  const queued = world.add()
  world.happenings.meetsOutage(agent())
  expect([agent().status, world.state.get(queued).status]).toEqual(['waiting', 'queued'])
  world.now += 60 * MINUTE
  world.happenings.seesRecovery()
  expect([agent().status, world.state.get(queued).status]).toEqual(['running', 'queued'])
  expect(workedMs(agent(), world.now)).toBeLessThan(MINUTE)
})
