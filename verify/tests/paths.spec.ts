import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { readRun } from '../src/log/run.ts'
import { childHeader, codes, compressed, event, folderOf, header, plain, reply, turn } from './logs.ts'

const PROJECT = 'sessions/--work--'
const HEADERS = {
  root: header('root'),
  late: childHeader('late', 'root', 1, { createdAt: 3000 }),
  early: childHeader('early', 'root', 1, { createdAt: 2000 }),
  grandchild: childHeader('grandchild', 'early', 2, { createdAt: 4000 }),
  other: header('other', { createdAt: 5000 }),
}
const TREE = ['root', 'early', 'grandchild', 'late']

const home = (extra = {}) =>
  folderOf({
    ...Object.fromEntries(
      Object.entries(HEADERS).map(([id, head]) => [
        `${PROJECT}/${id}/session.jsonl.zstd`,
        compressed(head, turn(reply())),
      ]),
    ),
    'profiles/web/session.jsonl': 'not a log',
    ...extra,
  })

const exported = Object.fromEntries(
  TREE.map((id) => [
    id === 'root' ? 'session.jsonl' : `subagents/${id}/session.jsonl`,
    Buffer.from(plain(HEADERS[id])),
  ]),
)

async function idsAt(...path) {
  const { agents, problems } = await readRun(join(...path))
  expect(problems).toEqual([])
  return agents.map(({ id }) => id)
}

it.each([
  ['a home', '', [...TREE, 'other']],
  ['a project folder', PROJECT, [...TREE, 'other']],
  ['a session folder', `${PROJECT}/root/`, TREE],
  ['a log file', `${PROJECT}/root/session.jsonl.zstd`, TREE],
  ["a child's folder", `${PROJECT}/early`, ['early', 'grandchild']],
])('reads %s, parents first', async (_, path, ids) => {
  expect(await idsAt(home(), path)).toEqual(ids)
})

it('reads an export, zipped or not', async () => {
  const folder = folderOf({
    ...exported,
    'Export.ZIP': zipSync({ ...exported, 'media/a.png': Buffer.from('x') }),
  })
  for (const path of ['Export.ZIP', '', 'session.jsonl']) expect(await idsAt(folder, path)).toEqual(TREE)
})

it('notices a changed byte in a ZIP', async () => {
  const zip = Buffer.from(zipSync(exported, { level: 0 }))
  zip.write('/fork', zip.indexOf('/work'))
  expect(codes(await readRun(join(folderOf({ 'a.zip': zip }), 'a.zip')))).toEqual(['error damaged'])
})

it('reads a folder of loose logs', async () => {
  const folder = folderOf({
    'session.jsonl': plain(HEADERS.root),
    'session.1.jsonl': plain(HEADERS.early),
    'session (2).jsonl': plain(HEADERS.other),
  })
  expect(await idsAt(folder)).toEqual(['root', 'early', 'other'])
  expect(await idsAt(folder, 'session.jsonl')).toEqual(['root', 'early'])
})

it('reads the highest format of a log, and never falls back from one that it does not know', async () => {
  const withFormat = (version) =>
    home({
      [`${PROJECT}/late/session.v${version}.jsonl`]: plain({ ...HEADERS.late, version }, turn(reply(99))),
    })
  const { agents } = await readRun(join(withFormat(4), PROJECT, 'root'))
  expect(agents.map(({ activity }) => activity.usage.inputTokens)).toEqual([10, 10, 10, 99])
  const fromOldFile = await readRun(join(withFormat(4), PROJECT, 'late/session.jsonl.zstd'))
  expect(fromOldFile.agents.map(({ header }) => header.version)).toEqual([4])
  expect(codes(await readRun(join(withFormat(10), PROJECT, 'root')))).toEqual(['error unknown-format'])
})

it('names an unreadable sibling, unless it is too old to belong to the run', async () => {
  const broken = `${PROJECT}/broken/session.jsonl.zstd`
  const folder = home({ [broken]: 'garbage' })
  const { problems } = await readRun(join(folder, PROJECT, 'root'))
  expect(problems).toMatchObject([
    { severity: 'error', message: expect.stringContaining(join(folder, broken)) },
  ])
  utimesSync(join(folder, broken), 0, 0)
  expect(await idsAt(folder, PROJECT, 'root')).toEqual(TREE)
})

it.each([
  ['a missing parent', [HEADERS.root, HEADERS.grandchild], ['error missing-parent']],
  ['a depth that does not follow', [HEADERS.root, childHeader('a', 'root', 2)], ['error broken-lineage']],
  ['a loop', [header('a', { parentSession: 'a' })], ['error broken-lineage']],
  ['a copy', [HEADERS.root, HEADERS.root], ['warning duplicate-log']],
])('names %s', async (_, headers, expected) => {
  const folder = folderOf(
    Object.fromEntries(headers.map((head, index) => [`session.${index}.jsonl`, plain(head)])),
  )
  expect(codes(await readRun(folder))).toEqual(expected)
})

it('says when a log is still being written, or a child that it lists is not there', async () => {
  const log = plain(HEADERS.root, event('turn/start'), event('subagent/catalog', { childId: 'gone' }))
  expect(codes(await readRun(folderOf({ 'session.0.jsonl': log })))).toEqual([
    'warning missing-child',
    'warning unfinished',
  ])
})

it.each(['absent', 'empty', 'empty/notes.txt', 'session.jsonl', 'bad.zip'])(
  'cannot read %s',
  async (path) => {
    const folder = folderOf({ 'empty/notes.txt': 'hello\n', 'session.jsonl': '', 'bad.zip': 'hello' })
    const run = await readRun(join(folder, path))
    expect(codes(run)).toEqual(['error unreadable'])
    expect(run.problems[0].message).toContain(join(folder, path))
  },
)
