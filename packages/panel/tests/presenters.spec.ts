import * as fc from 'fast-check'
import { readWholeNumber } from '@dsh-muster/runtime/text'
import { describe, expect, it } from 'vitest'
import { dismiss, FILTERS, present, totalsOf } from '../client/present/agents.ts'
import { formatIn } from '../client/present/format.ts'
import { graphOf } from '../client/present/graph.ts'
import { listed, NewsFinder } from '../client/present/needs.ts'
import { memberStatus } from '../client/present/rooms.ts'
import { axisOf, placeOf, stretchesOf } from '../client/present/timeline.ts'
import { rowsOf } from '../client/present/tree.ts'
import { en, zh } from '../client/words/index.ts'
import { applyDelta, deltaBetween } from '../src/delta.ts'

const SEEDED = { seed: 9, numRuns: 200 }
const STATUSES = ['queued', 'running', 'waiting', 'done', 'failed', 'paused', 'stopped', 'interrupted']

const card = (id, status, more = {}) => ({
  id,
  status,
  root: 'r',
  parent: 'r',
  createdAt: 0,
  since: 0,
  tokens: 0,
  ...more,
})
const shown = (...cards) => cards.map((each) => present(each, true, {}))
const outline = (rows) => rows.map(({ agent, level }) => '-'.repeat(level) + agent.id)

describe('the tree', () => {
  it('ranks a branch by its most urgent agent, and the ended by how lately', () => {
    const agents = shown(
      card('old', 'done', { since: 1 }),
      card('new', 'done', { since: 2 }),
      card('queued', 'queued'),
      card('running', 'running'),
      card('lead', 'done'),
      card('fine', 'done', { parent: 'lead' }),
      card('broken', 'failed', { parent: 'lead' }),
      card('asker', 'waiting', { asks: true }),
    )
    expect(outline(rowsOf(agents))).toEqual([
      'asker',
      'lead',
      '-broken',
      '-fine',
      'running',
      'queued',
      'new',
      'old',
    ])
    expect(outline(rowsOf(agents, FILTERS.failed))).toEqual(['lead', '-broken'])
  })

  it('shows every agent once, below its parent, with its conversation', async () => {
    const specs = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...STATUSES), fc.constantFrom('a', 'b', 'c')), {
      maxLength: 40,
    })
    const holds = fc.property(specs, (list) => {
      const cards = []
      for (const [pick, status, root] of list) {
        const parent = cards[pick % (cards.length + 2)]
        cards.push(
          card(`${cards.length}`, status, { root: parent?.root ?? root, parent: parent?.id ?? root }),
        )
      }
      const rows = rowsOf(shown(...cards))
      expect(rows.map(({ agent }) => Number(agent.id)).sort((a, b) => a - b)).toEqual([...cards.keys()])
      rows.forEach(({ agent, level }, index) => {
        const above = rows.slice(0, index).findLast((row) => row.level < level)
        expect(above?.agent.id ?? agent.root).toBe(agent.parent)
      })
      const heads = rows.filter(({ agent }, index) => agent.root !== rows[index - 1]?.agent.root)
      expect(heads).toHaveLength(new Set(cards.map(({ root }) => root)).size)
    })
    await fc.assert(holds, SEEDED)
  })
})

describe('statuses and totals', () => {
  it('shows nothing as at work while the link is down', () => {
    const stale = STATUSES.map((status) => present(card(status, status), false, {}))
    expect(stale.map((agent) => agent.shown)).toEqual(['unknown', 'unknown', 'unknown', ...STATUSES.slice(3)])
    expect(totalsOf(stale).working).toBe(0)
    expect(['running', 'closed'].map((status) => memberStatus({ status }, false))).toEqual([
      'unknown',
      'closed',
    ])
  })

  it('lets a dismissal cover one ending, and never a question', () => {
    const [failed, asking] = [card('a', 'failed', { since: 1 }), card('b', 'waiting', { asks: true })]
    const dismissed = dismiss({}, [
      ['a', 1],
      ['b', 0],
    ])
    const needs = (each) => present(each, true, dismissed).needsPerson
    expect([failed, { ...failed, since: 2 }, asking].map(needs)).toEqual([false, true, true])
  })

  it('does not count a member as done that has tasks left or has not begun', () => {
    const agents = shown(
      card('busy', 'done', { tasksLeft: 2 }),
      card('dormant', 'done', { cause: { code: 'nothing-to-do' } }),
      card('finished', 'done'),
    )
    expect(agents.map((agent) => agent.shown)).toEqual(['idle', 'idle', 'done'])
    expect(totalsOf(agents).done).toBe(1)
  })

  it("counts a child's tokens once, keeps currencies apart, and says what has no price", () => {
    const agents = shown(
      card('lead', 'done', { tokens: 10, spent: 35, cost: { USD: 1 } }),
      card('child', 'done', { tokens: 20, cost: { USD: 2, CNY: 5 } }),
      card('unpriced', 'done', { tokens: 5 }),
      card('unstarted', 'queued'),
    )
    expect(totalsOf(agents)).toMatchObject({ tokens: 35, cost: { USD: 3, CNY: 5 }, unpriced: 1 })
  })
})

describe('what needs a person', () => {
  const ceiling = { key: 'r ceiling', root: 'r', kind: 'ceiling', stamp: 5 }
  const work = { key: 'r a 1', root: 'r', kind: 'unmerged', stamp: 1, agent: { id: 'a' } }
  const question = { key: 'r q', root: 'r', kind: 'question', stamp: 0, agent: { id: 'b' } }

  it('lists questions first, and lets a dismissal cover one occurrence of anything else', () => {
    const needs = { work, ceiling, question }
    expect(listed(needs, {})).toEqual([question, ceiling, work])
    expect(listed(needs, { a: 1, b: 0, 'r ceiling': 5 })).toEqual([question])
    expect(listed(needs, { a: 0, 'r ceiling': 4 })).toHaveLength(3)
  })

  it('finds no news in what was there at first or has been told, but in a ceiling that is reached again', () => {
    const finder = new NewsFinder({ needs: [work], working: [] })
    const news = (...needs) => finder.take({ needs, working: [] }).needs
    expect([news(work, ceiling), news(work, ceiling), news(), news(work, ceiling)]).toEqual([
      [ceiling],
      [],
      [],
      [ceiling],
    ])
  })

  it('finds an ending once, and none where the ceiling holds the work', () => {
    const finder = new NewsFinder({ needs: [], working: ['r', 'slow'] })
    finder.sawWork(['quick'])
    expect(finder.take({ needs: [ceiling], working: ['slow'] }).ended).toEqual(['quick'])
    expect(finder.take({ needs: [ceiling], working: [] }).ended).toEqual(['slow'])
    expect(finder.take({ needs: [], working: [] }).ended).toEqual([])
  })
})

describe('the timeline', () => {
  it('leaves a gap where an agent had ended', () => {
    const history = ['queued', 'running', 'done', 'running'].map((status, index) => [index * 10, status])
    expect(stretchesOf({ history }, 45)).toEqual([
      { status: 'queued', from: 0, to: 10 },
      { status: 'running', from: 10, to: 20 },
      { status: 'running', from: 30, to: 45 },
    ])
  })

  it('has a few ticks, all on the axis, over any span', async () => {
    const holds = fc.property(fc.nat(), fc.nat(), (createdAt, span) => {
      const axis = axisOf([card('a', 'running', { createdAt })], createdAt + span, 19_800_000)
      expect(axis.ticks.length).toBeGreaterThan(0)
      expect(axis.ticks.length).toBeLessThanOrEqual(6)
      expect(axis.ticks.filter((at) => at < axis.from || at > axis.to)).toEqual([])
      expect(placeOf(axis, createdAt)).toBe(0)
    })
    await fc.assert(holds, SEEDED)
  })
})

it('draws each dependency from left to right, with no task on top of another', async () => {
  const holds = fc.property(
    fc.array(fc.uniqueArray(fc.nat(30), { maxLength: 3 }), { maxLength: 25 }),
    (lists) => {
      // There is no t0: it stands for a finished task that the board has dropped.
      const tasks = lists.map((list, index) => ({
        id: `t${index + 1}`,
        dependsOn: list.filter((n) => n <= index).map((n) => `t${n}`),
      }))
      const { nodes, edges } = graphOf(tasks.toReversed())
      const wanted = tasks.flatMap(({ id, dependsOn }) =>
        dependsOn.filter((each) => each !== 't0').map((each) => `${each}>${id}`),
      )
      expect(edges.map(({ from, to }) => `${from.task.id}>${to.task.id}`)).toEqual(wanted)
      expect(edges.filter(({ from, to }) => from.column >= to.column)).toEqual([])
      expect(new Set(nodes.map(({ column, row }) => `${column} ${row}`)).size).toBe(nodes.length)
    },
  )
  await fc.assert(holds, SEEDED)
})

it.each([
  [
    {
      code: 'task',
      params: { name: 'ann', origin: 'person', deed: 'assigned', task: 't2 "Review"', owner: 'bob' },
    },
    'ann（用户） 将 t2 "Review" 分配给 bob',
  ],
  [
    { code: 'task', params: { name: 'bob', origin: 'agent', deed: 'completed', task: 't1 "Everyone left"' } },
    'bob 完成了 t1 "Everyone left"',
  ],
  [{ code: 'paused', params: { reason: { code: 'paused-by-person' } } }, '房间已暂停：应用户要求'],
  [{ code: 'text', params: { text: 'A line of an old ledger' } }, 'A line of an old ledger'],
])('words the timeline line %j in Chinese', (line, chinese) => expect(zh.event({ line })).toBe(chinese))

it('words an error in Chinese from its code', () => {
  const phrase = {
    code: 'out-of-tokens',
    params: {
      name: 'a',
      holder: 'a',
      reason: { code: 'out-of-tokens', params: { spent: 900, budget: 800 } },
    },
  }
  expect(zh.refusal({ phrase, message: 'In English.' })).toBe(
    '“a”无法继续：token 预算已用完（900 / 800）。请提高“a”的预算。',
  )
})

describe('numbers', () => {
  it.each(['1500000', ' 1,500,000 ', '1 500 000', '1.5M', '1500 k', '１５０万'])('reads %j', (typed) => {
    expect(readWholeNumber(typed)).toBe(1_500_000)
  })

  it.each(['', '-5', 'lots', '1.500', '1,5M', '9'.repeat(30)])('does not guess at %j', (typed) => {
    expect(readWholeNumber(typed)).toBeUndefined()
  })

  it('words times and money in both languages', () => {
    const [english, chinese] = [formatIn(en), formatIn(zh)]
    expect([0, 59_999, 61_000, 3_600_000, 90_000_000].map(english.duration)).toEqual([
      '0s',
      '59s',
      '1m 1s',
      '1h 0m',
      '1d 1h',
    ])
    expect([english.ago(-50), english.ago(125_000), chinese.ago(125_000)]).toEqual([
      'just now',
      '2m ago',
      '2分钟前',
    ])
    expect(english.money({ cost: { USD: 1234.5, credits: 0.00002 } })).toBe('1,234.50 USD + <0.001 credits')
    expect(english.money({ cost: { USD: 0.5 }, isEstimate: true })).toBe('≈ 0.50 USD')
  })
})

it('rebuilds any snapshot from the one before and their delta', async () => {
  const table = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.record({ n: fc.nat(2) }))
  const snapshot = fc.record({ agents: table, letters: table })
  const holds = fc.property(snapshot, snapshot, (before, after) => {
    expect(applyDelta(before, deltaBetween(before, after))).toEqual(after)
    expect(deltaBetween(after, structuredClone(after))).toEqual({})
  })
  await fc.assert(holds, SEEDED)
})
