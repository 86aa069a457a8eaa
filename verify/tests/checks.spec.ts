import { describe, expect, it } from 'vitest'
import { checkBackground } from '../src/checks/background.ts'
import { checkCalls } from '../src/checks/calls.ts'
import { overview } from '../src/checks/overview.ts'
import { checkEverything } from '../src/checks/report.ts'
import { checkSession } from '../src/checks/session.ts'
import { checkTools } from '../src/checks/tools.ts'
import { checkWrites } from '../src/checks/writes.ts'
import { combine } from '../src/findings.ts'
import { inertJson } from '../src/view/format.ts'
import { page } from '../src/view/page.ts'
import { findingsText } from '../src/view/text.ts'
import {
  called,
  childHeader,
  codes,
  endedTurn,
  event,
  header,
  label,
  plain,
  prompt,
  reply,
  request,
  root,
  runOf,
  text,
  tool,
  turn,
} from './logs.ts'

const sessionOf = async (...events) => overview(await runOf(root(events))).json.sessions[0]

describe('session', () => {
  it('counts a later switch of preset, and names each agent that misses an expectation', async () => {
    const run = await runOf(
      plain(
        header('root', { agentPreset: 'planner' }),
        event('agent-preset/selected', { agentPreset: 'standard' }),
      ),
      plain(childHeader('a', 'root', 1, { agentPreset: 'planner' })),
      plain(childHeader('b', 'a', 2), label('deep')),
    )
    const findings = checkSession(run, { expectPreset: 'planner', maxDepth: 1 })
    expect(findings.tables[0].rows[0][1]).toBe('standard (was planner)')
    expect(findings.problems.map(({ message }) => message)).toEqual([
      'root root ran preset "standard", not "planner"',
      'agent "deep" (b) records no preset; expected "planner"',
      'agent "deep" (b) is at depth 2, past the limit of 1',
    ])
  })

  it('keeps a failure in view through a wake that made no request', async () => {
    const failed = endedTurn({ kind: 'error', error: { message: 'Quota spent' } }, request())
    expect(await sessionOf(failed, turn())).toMatchObject({ ended: 'error', endReason: 'Quota spent' })
    expect(await sessionOf(failed, turn(reply()))).toMatchObject({ ended: 'completed', endReason: null })
  })

  it('times turns, without the wait for the repair after a crash', async () => {
    const repaired = event('turn/end', { reason: { kind: 'interrupted' } }, { time: 9e9 })
    expect((await sessionOf(turn(reply()), event('turn/start'), reply(), repaired)).activeMs).toBe(500)
  })

  it('adds the tokens of a compaction, but not those of the copies that it makes', async () => {
    const usage = { inputTokens: 100, outputTokens: 1, cacheReadTokens: 5 }
    const copy = event('assistant/message', { usage }, { surfaceOp: { op: 'replace' } })
    expect((await sessionOf(turn(reply(), event('compaction/summary', { usage }), copy))).usage).toEqual({
      inputTokens: 110,
      outputTokens: 3,
      cacheReadTokens: 5,
      cacheWriteTokens: 0,
    })
  })
})

it('compares the tools of each depth with those above', async () => {
  const findings = checkTools(
    await runOf(
      root(request(tool('read')), request(tool('workflow'))),
      plain(childHeader('a', 'root'), request(tool('read'), tool('report'))),
      plain(childHeader('b', 'root'), request(tool('read'))),
    ),
  )
  expect(findings.json.depths[1]).toMatchObject({ depth: 1, added: ['report'], removed: ['workflow'] })
  expect(findings.tables[0].rows).toEqual([
    ['read', 'yes', 'yes'],
    ['report', '-', '1 of 2'],
    ['workflow', 'yes', '-'],
  ])
})

const union = { name: 'pwsh', parameters: { anyOf: [tool('', 'run_in_background').parameters] } }

it.each([
  ['a mention in a description', [request(tool('bash', 'command'))], []],
  ['a tool that is no shell', [request(tool('subagent', 'run_in_background'))], []],
  [
    'a schema that had it once',
    [request(tool('bash', 'run_in_background')), request(tool('bash'))],
    ['error background-shell'],
  ],
  ['a branch of a schema', [request(union)], ['error background-shell']],
  ['a renamed shell', [request(tool('exec', 'command', 'run_in_background'))], ['error background-shell']],
  [
    'schemas that were left out',
    [event('request/header', { header: { tools: '{{tools}}' } })],
    ['error no-evidence'],
  ],
  ['tools behind run_code', [request(tool('run_code'))], ['error no-evidence']],
  ['no request at all', [], ['error no-evidence']],
])('background judges %s', async (_, events, expected) => {
  expect(codes(checkBackground(await runOf(root(events))))).toEqual(expected)
})

it.each([0, 4])('tells errors from denials in format %i', async (format) => {
  const marker = 'no\n[sandbox: file access denied under read-only mode]'
  const results = {
    ok: [['read', { says: marker }]],
    error: [
      ['edit', { isError: true, says: 'Error: no such text' }],
      ['web_fetch', { isError: true, says: 'Error: connection refused' }],
      ['web_search', { isError: true, code: 'ECONNREFUSED' }],
    ],
    denied: [
      ['bash', { says: marker }],
      ['write', { isError: true, code: 'FS_SANDBOX_DENIED' }],
      ['skill', { isError: true, code: 'UNKNOWN_TOOL' }],
      ['room_send', { isError: true, says: 'Error: You are in no open room. [denied]' }],
      ['ralph', { isError: true, says: 'Error: ralph is not allowed here' }],
    ],
    unknown: [['grep', { isError: true, code: 'TOOL_OUTCOME_UNKNOWN' }]],
  }
  const cases = Object.entries(results).flatMap(([outcome, each]) => each.map((call) => [...call, outcome]))
  const nested = event('tool/code-dispatch', {
    subCallId: 'n',
    name: 'glob',
    isError: false,
    content: text(''),
  })
  const events = cases.map(([name, result]) => called(name, {}, { ...result, format }))
  const run = await runOf(plain(header('root', { version: format }), events, nested, called('lsp')[0]))
  expect(checkCalls(run).json.outcomes).toMatchObject([
    ...cases.map(([name, , outcome]) => ({ tool: name, calls: 1, [outcome]: 1 })),
    { tool: 'glob', ok: 1 },
    { tool: 'lsp', unknown: 1 },
  ])
})

describe('writes', () => {
  const told = (folder) => prompt(`Work. Your own folder is ${JSON.stringify(folder)}.`)
  const write = (path, result) => called('write', { file_path: path }, result)
  const worker = async (events, cwd = '/work') =>
    checkWrites(
      await runOf(root(write('/etc/free')), plain(childHeader('w', 'root', 1, { cwd }), label('w'), events)),
    )

  it.each([
    ['inside', write('/work/_agents/a "b"/x'), []],
    ['inside, by a relative path', write('_agents/a "b"/x'), []],
    ['where the host says it landed', write('x', { says: '<path>/work/_agents/a "b"/x</path>\n' }), []],
    ['up and out', write('/work/_agents/a "b"/../../x'), ['error write-outside']],
    ['in a folder whose name starts alike', write('/work/_agents/a "b"2/x'), ['error write-outside']],
    [
      'that was denied',
      write('/work/x', { isError: true, code: 'FS_SANDBOX_DENIED' }),
      ['warning write-outside'],
    ],
    ['with no result', write('/work/x')[0], ['error write-outside']],
    ['with no result, by a path in its folder', write('x')[0], []],
    ['with no target', called('edit'), ['error no-evidence']],
    [
      'by a patch',
      called('apply_patch', { input: '*** Begin Patch\n*** Add File: x\n+1' }),
      ['error write-outside'],
    ],
    ['that is only a view', called('str_replace_editor', { command: 'view', path: '/x' }), []],
    [
      'after a later claim to another folder',
      [told('/work/_agents/z'), write('/work/_agents/z/x')],
      ['error write-outside'],
    ],
  ])('judges a write %s', async (_, events, expected) => {
    expect(codes(await worker([told('/work/_agents/a "b"'), reply(), events]))).toEqual(expected)
  })

  it('holds a worker that was told of no folder to the one of its label', async () => {
    expect(codes(await worker([write('_agents/w/x'), write('_agents/v/x')]))).toEqual(['error no-folder'])
  })

  it('reads the paths of a Windows log', async () => {
    const events = [told('C:\\Work\\_agents\\w'), write('c:/work/_agents/W/x'), write('..\\x')]
    const { json } = await worker(events, 'C:\\Work')
    expect(json.writes.slice(1)).toMatchObject([{ outside: false }, { path: 'C:\\x', outside: true }])
  })
})

it('keeps text from a log inert in tables, JSON and the page', async () => {
  const hostile = '\u001b[2J\u009b\u202e\r\nOK\n"><script>alert(1)</script>'
  const run = await runOf(
    plain(
      childHeader(hostile, hostile + 1, 1, { agentPreset: hostile }),
      label(hostile),
      endedTurn(
        { kind: hostile },
        request(tool(hostile)),
        called(hostile, {}, { isError: true, says: hostile }),
      ),
      called('write', { file_path: hostile }),
    ),
  )
  const findings = combine(overview(run), checkEverything(run, { expectPreset: 'x' }))
  for (const output of [findingsText(findings), inertJson(findings.json), page(run, findings)]) {
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
    expect(output).not.toMatch(/^OK$/m)
    expect(output).toContain('alert(1)')
  }
  expect(page(run, findings)).not.toContain('<script')
  expect(JSON.parse(inertJson(findings.json)).sessions[0].label).toBe(hostile)
})

it('lines up a table by the width of its characters', () => {
  const tables = [
    {
      title: 'T',
      columns: ['Agent', 'Calls'],
      rows: [
        ['调查员', 1200],
        ['a', 3],
      ],
    },
  ]
  expect(findingsText({ tables, problems: [] })).toBe(
    'T\n  Agent   Calls\n  调查员  1,200\n  a           3\n\nOK',
  )
})
