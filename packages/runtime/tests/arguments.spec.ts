import { expect, test } from 'vitest'
import { lenient } from '../src/arguments.ts'
import { TrustedTools } from '../src/fence/trust.ts'
import { pageOfAgents } from '../src/steering-tools.ts'

const text = { type: 'string' }
const list = { type: 'array', items: text }
const SHAPE = {
  type: 'object',
  required: ['subject'],
  properties: {
    subject: text,
    owner: text,
    status: { type: 'string', enum: ['pending', 'in_progress', 'completed'] },
    max_depth: { type: 'integer' },
    since: { type: 'integer' },
    force: { type: 'boolean' },
    paths: list,
    worker: { oneOf: [text, list] },
    message: { oneOf: [text, { type: 'object' }] },
    members: { type: 'array', items: { type: 'object', properties: { name: text, model: text } } },
  },
}

test.for([
  [{ owner: null, status: '', max_depth: 0, paths: ' ', force: 'null', other: null }, {}],
  [{ max_depth: '0', since: '0' }, { since: 0 }],
  [
    { max_depth: ' 2', force: 'True', subject: 0 },
    { max_depth: 2, force: true, subject: '0' },
  ],
  [
    { paths: '["a","b"]', worker: '["a"]' },
    { paths: ['a', 'b'], worker: ['a'] },
  ],
  [{ paths: '[id].ts' }, { paths: ['[id].ts'] }],
  [{ members: '[{"name":"a","model":null}]' }, { members: [{ name: 'a' }] }],
  [{ status: 'Done' }, { status: 'completed' }],
  [
    { status: 'in progress', maxDepth: 1 },
    { status: 'in_progress', max_depth: 1 },
  ],
  [
    { title: 'a', assignee: 'b' },
    { subject: 'a', owner: 'b' },
  ],
  [
    { assignee: 'b', owner: '', title: 'a', subject: 'a' },
    { subject: 'a', owner: 'b' },
  ],
  ['{"subject":"a"}', { subject: 'a' }],
])('%j is read as %j', ([sent, meant]) => {
  expect(lenient(SHAPE, sent, ['since'])).toEqual(meant)
})

test.for([
  { subject: '' },
  { subject: 'null', owner: '0', worker: '12', message: '{ "a": 1 }' },
  { title: 'a', subject: 'b' },
  { status: 'nearly', max_depth: 'deep', force: 'maybe', recipient: 'a' },
  { force: false, paths: [] },
])('%j stays as it is', (sent) => {
  expect(lenient(SHAPE, sent)).toEqual(sent)
})

test('2,000 agents come in bounded pages, each once, and those that matter first', () => {
  const all = Array.from({ length: 2000 }, (_, nth) => ({
    name: `agent ${nth}`,
    id: crypto.randomUUID(),
    status: nth === 5 ? 'running' : 'done',
    work: nth === 3 ? 'unmerged' : undefined,
  }))
  const pages = [pageOfAgents(all, 0)]
  while (pages.at(-1).nextOffset) pages.push(pageOfAgents(all, pages.at(-1).nextOffset))
  const [{ agents, more }] = pages
  expect([agents[0], agents[1], agents.at(-1)]).toEqual([all[3], all[5], all[1999]])
  expect(more).toContain(`Left out: ${(2000 - agents.length).toLocaleString('en-US')} done.`)
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(17_000)
  expect(pages.flatMap((page) => page.agents.map(({ name }) => name)).sort()).toEqual(
    all.map(({ name }) => name).sort(),
  )
})

test('a tool is trusted only if every row that has a list names it', () => {
  const trusted = new TrustedTools()
  const among = () => ['mcp__a__x', 'mcp__a__y', 'other'].filter((tool) => trusted.has(tool))
  trusted.configure('unset', [])
  expect(among()).toEqual([])
  trusted.configure('one', [' MCP__a__* '])
  expect(among()).toEqual(['mcp__a__x', 'mcp__a__y'])
  trusted.configure('two', ['mcp__a__y', 'other'])
  expect(among()).toEqual(['mcp__a__y'])
})
