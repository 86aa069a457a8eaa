import { describe, expect, test } from 'vitest'
import { type AgentFacts, type Facts, NO_FACTS } from '../src/outcome/facts.ts'
import { looseEndsOf } from '../src/outcome/loose-ends.ts'
import { outcomeOf } from '../src/outcome/outcome.ts'
import { verdictOn, verdictOnCut } from '../src/outcome/verdict.ts'

const receipt = { ended: '', filesWritten: [], unseen: [] }
const agent = (name: string, fields = {}): AgentFacts =>
  ({
    id: name,
    name,
    parent: null,
    status: 'done',
    createdAt: 1,
    since: 2,
    tokens: 0,
    cost: null,
    receipt,
    ...fields,
  }) as AgentFacts
const failed = (name: string, fields = {}) =>
  agent(name, { status: 'failed', reason: { code: 'no-answer' }, ...fields })
const ended = (status: string, code: string, params = {}) => agent('a', { status, reason: { code, params } })
const later = { createdAt: 3, since: 4 }
const facts = (fields = {}): Facts => ({
  ...NO_FACTS,
  lastTurn: { end: { kind: 'completed' }, text: 'Done.' },
  ...fields,
})
const rootFailed = (code: string) => ({
  lastTurn: {
    end: { kind: 'failed', reason: { code: 'turn-failed', params: { code, message: 'No.' } } },
    text: 'So far.',
  },
})
const room = (fields = {}) => ({
  rooms: [{ id: 'r', name: 'room', state: 'closed', openTasks: [], ...fields }],
})
const codes = (given: Facts, check?: string) => {
  const { exitCode, reason } = verdictOn(given, check)
  return [exitCode, reason?.code].join(' ').trim()
}

test.for([
  ['an answer', {}, '0'],
  ['a blank answer', { lastTurn: { end: { kind: 'completed' }, text: ' \n' } }, '1 no-answer'],
  ['a turn with no end', { lastTurn: { end: undefined, text: 'So far.' } }, '1 no-answer'],
  ['no turn', { lastTurn: undefined }, '1 no-answer'],
  ['an error of the root', rootFailed('INVALID_REQUEST'), '1 root-failed'],
  ['no key', rootFailed('MISSING_CREDENTIAL'), '2 setup'],
  ['the ceiling', { ceiling: { code: 'ceiling', params: { budget: 5 } }, ...rootFailed('X') }, '3 budget'],
  ['too many wakes', { isOutOfWakes: true }, '3 brake'],
  ['a paused room', room({ state: 'paused' }), '3 brake'],
  [
    'an open task in a closed room',
    room({ openTasks: [{ id: 't1', title: 'x', status: 'pending' }] }),
    '1 task-open',
  ],
])('%s', ([, fields, wanted]) => {
  expect(codes(facts(fields))).toBe(wanted)
})

test.for([
  ['merged', [agent('a', { work: 'merged' })], '0'],
  ['unmerged', [agent('a', { work: 'unmerged' })], '1 unmerged'],
  ['in conflict', [agent('a', { work: 'in conflict' })], '1 unmerged'],
  ['failed', [failed('a')], '1 agent-failed'],
  ['failed and discarded', [failed('a', { work: 'discarded' })], '0'],
  ['failed, with its part merged', [failed('a', { work: 'merged' })], '1 agent-failed'],
  ['failed and redone', [failed('a'), agent('A-2', later)], '0'],
  ['failed twice and redone', [failed('a'), failed('a-2'), agent('a-3', later)], '0'],
  ['redone, with its own work left', [failed('a', { work: 'unmerged' }), agent('a-2', later)], '1 unmerged'],
  ['failed beside one of its label', [failed('a'), agent('a-2')], '1 agent-failed'],
  ['failed before the next of a series', [failed('part-1'), agent('part-2', later)], '1 agent-failed'],
  ['failed below a parent that is done', [agent('a'), failed('b', { parent: 'a' })], '0'],
  ['unmerged below a parent', [agent('a'), agent('b', { parent: 'a', work: 'unmerged' })], '1 unmerged'],
  [
    'unmerged below a discarded parent',
    [agent('a', { work: 'discarded' }), agent('b', { parent: 'a', work: 'unmerged' })],
    '0',
  ],
  ['failed and replaced in its room', [failed('a', { wasRemoved: true })], '0'],
  ['stopped by the root', [ended('stopped', 'stopped-by-parent')], '0'],
  ['stopped by a plugin', [ended('stopped', 'stopped-by-plugin')], '1 agent-failed'],
  ['interrupted', [ended('interrupted', 'host-down')], '1 agent-failed'],
  ['paused by a brake', [ended('paused', 'stalled', { ms: 1 }), failed('b')], '3 brake'],
  ['paused by the account', [ended('paused', 'no-credit', { provider: 'p', cause: 'c' })], '1 provider'],
])('an agent that is %s', ([, agents, wanted]) => {
  expect(codes(facts({ agents }))).toBe(wanted)
})

test('a dismissal covers one failure, and not the next of that agent', () => {
  const [{ key }] = looseEndsOf(facts({ agents: [failed('a')] }))
  const dismissed = { [key]: { name: 'a', reason: 'Not needed.' } }
  expect(codes(facts({ agents: [failed('a')], dismissed }))).toBe('0')
  expect(codes(facts({ agents: [failed('a', { since: 9 })], dismissed }))).toBe('1 agent-failed')
})

test('only the last run of the check that was asked for counts', () => {
  const after = (...runs) =>
    codes(facts({ checks: runs.map(([command, verdict]) => ({ command, verdict })) }), 'x')
  expect(after(['x', 'failed'], ['x', 'passed'])).toBe('0')
  expect(after(['x', 'passed'], ['x', 'failed'])).toBe('1 check-failed')
  for (const runs of [[], [['y', 'passed']], [['x', 'not started']]])
    expect(after(...runs)).toBe('1 check-not-started')
})

describe('a run that is cut off', () => {
  test.for([
    [{ by: 'signal', signal: 'SIGHUP' }, 129],
    [{ by: 'signal', signal: 'SIGINT' }, 130],
    [{ by: 'timeout', ms: 1000 }, 3],
    [{ by: 'crash', text: '' }, 1],
    [{ by: 'setup', text: '' }, 2],
  ])('%j gives %i', ([cut, code]) => {
    expect(verdictOnCut(cut).exitCode).toBe(code)
  })

  test('has no answer and no agent at work, and names the work in their copies', () => {
    const working = agent('a', {
      status: 'running',
      copy: { folder: '/copy', files: ['x'] },
    })
    expect(outcomeOf(undefined, facts({ agents: [working] }), { by: 'timeout', ms: 1 }, [])).toMatchObject({
      answer: null,
      agents: [{ status: 'interrupted', receipt: { ended: expect.stringMatching(/^interrupted/) } }],
      unmerged: [{ agent: 'a', folder: '/copy', files: ['x'] }],
    })
  })
})
