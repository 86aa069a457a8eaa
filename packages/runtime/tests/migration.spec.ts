import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterAll, expect, test } from 'vitest'
import { AgentStore } from '../src/agents/store.ts'
import { Ledger } from '../src/ledger/ledger.ts'
import { Mail } from '../src/mail/mail.ts'
import { wordReason, wordTimeline } from '../src/phrases/index.ts'
import { Rooms } from '../src/rooms/rooms.ts'

const dir = mkdtempSync(join(tmpdir(), 'muster-ledger-'))
const path = join(dir, 'ledger.sqlite')
const released = new DatabaseSync(path)
released.exec(readFileSync(join(import.meta.dirname, 'ledger-format-1.sql'), 'utf8'))
released
  .prepare(
    "UPDATE agents SET state = json_set(state, '$.status', 'paused', '$.reason', ?) WHERE state ->> '$.name' = 'critic'",
  )
  .run('the token budget of "a, b" is used up (5,120 of 4,000)')
const posts = [
  ['owner', 'agent', '{"type":"shutdown_request","reason":"Enough."}'],
  ["'builder'", 'agent', ' {"type":" Shutdown_Response","approve":true}\n'],
  ["'builder'", 'agent', '{"type":"plan_approval_response","approve":true}'],
  ['owner', 'person', '{"type":"shutdown_request"}'],
  ['owner', 'agent', 'Expect a {"type":"shutdown_request"}'],
  ['owner', 'agent', '7'],
]
for (const [nth, [sender, origin, text]] of posts.entries())
  released
    .prepare(`INSERT INTO room_posts SELECT id, ?, 0, ${sender}, '', ?, NULL, NULL, 'sent', ? FROM rooms`)
    .run(nth + 1, origin, text)
const letters = released.prepare('SELECT * FROM mail').all()
released.close()

const ledger = new Ledger(path)
afterAll(() => {
  ledger.close()
  rmSync(dir, { recursive: true })
})
const store = new AgentStore(ledger, 'this host')
const agents = store.recentRoots(10).flatMap((root) => store.load(root))
const named = Object.fromEntries(agents.map((agent) => [agent.name, agent]))

test('the agents of a format 1 ledger keep their status and reason, and go on from where they were', () => {
  expect(agents.map(({ managed }) => managed)).toEqual(Array(10).fill(true))
  expect(named).toMatchObject({
    finished: { status: 'done', phase: { name: 'ended' }, hasNewAnswer: true, spent: 240 },
    spender: { status: 'paused', phase: { name: 'ended' }, policy: { budget: 10 } },
    again: { status: 'queued', phase: { name: 'continued', earlierOutcome: { status: 'done' } } },
    branch: {
      status: 'waiting',
      reason: { code: 'waits-for-agents' },
      phase: { name: 'finished', pendingOutcome: { status: 'done' } },
    },
    critic: {
      reason: { code: 'ancestor-out-of-tokens', params: { name: 'a, b', spent: 5120, budget: 4000 } },
    },
    worker: { status: 'running', phase: { name: 'in-turn' } },
    queued: { status: 'queued', phase: { name: 'unstarted' }, launched: false },
  })
  expect(wordReason(named.spender.reason)).toBe('its token budget is used up (120 of 10)')
  expect(named.finished.reason).toBeUndefined()
})

test('its answers, receipts and mail are whole', () => {
  expect(store.answer(named.finished.id).text).toBe(
    'Second answer.\n\n[Its answer before a message reached it]\nFirst answer.',
  )
  const receipts = ledger.all('SELECT facts FROM file_receipts').map(({ facts }) => JSON.parse(facts))
  expect(receipts.flatMap(({ unseen }) => unseen.map(wordReason))).toEqual([
    '2 paths that a merge leaves out',
  ])
  expect(ledger.all('SELECT * FROM mail')).toEqual(letters)
})

test('its groups learn which of their posts were protocol messages', () => {
  const [group, team] = ledger.all('SELECT data FROM rooms ORDER BY kind').map(({ data }) => JSON.parse(data))
  expect(group).toMatchObject({ goal: 'Ship the site.', protocolPosts: [1, 2] })
  expect(team).toEqual({})
})

test('its rooms keep their reasons and timelines', () => {
  const rooms = new Rooms(ledger, new Mail(ledger))
  for (const kind of ['team', 'group']) rooms.addKind(kind, {})
  expect(wordReason(rooms.all('group')[0].stored.reason)).toBe('a person asked for it')
  expect(rooms.all('team')[0].timeline.map(({ line }) => wordTimeline(line))).toEqual([
    'The room was created',
    'agent-1 joined',
    'agent-1 is now called ann',
    'bob joined',
    'ann (person) added t1 "Write the copy"',
  ])
})
