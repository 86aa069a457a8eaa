import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Ledger } from '../src/ledger/ledger.ts'
import { Presence } from '../src/ledger/presence.ts'

const V1 = ['CREATE TABLE notes (text TEXT)']
const V2 = [...V1, 'ALTER TABLE notes ADD COLUMN tag TEXT']

function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'muster-ledger-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const open = (migrations, name = 'ledger.sqlite') => {
    const ledger = new Ledger(join(dir, name), migrations)
    onTestFinished(() => ledger.close())
    return ledger
  }
  return { dir, open }
}

const note = (ledger, text) => ledger.run('INSERT INTO notes (text) VALUES (?)', text)
const notes = (ledger) => ledger.all('SELECT text FROM notes').map(({ text }) => text)

test('a write that throws changes nothing and announces nothing', async () => {
  const ledger = scratch().open(V1)
  const announced = []
  const refused = ledger.write(() => {
    note(ledger, 'a')
    ledger.afterCommit(() => announced.push('a'))
    throw new Error('No')
  })
  await expect(refused).rejects.toThrow('No')
  expect([notes(ledger), announced]).toEqual([[], []])
})

test('facts recorded under a lock land in order once it is gone', async () => {
  const { open } = scratch()
  const [ledger, other] = [open(V1), open(V1)]
  await other.write(() => {
    ledger.record(() => note(ledger, 'a'))
    ledger.record(() => note(ledger, 'b'))
    note(other, 'first')
  })
  await ledger.write(() => note(ledger, 'c'))
  expect(notes(other)).toEqual(['first', 'a', 'b', 'c'])
})

test('what waits for the backlog runs once that is stored, and not before', async () => {
  const { open } = scratch()
  const [ledger, other] = [open(V1), open(V1)]
  const seen = []
  await other.write(() => {
    ledger.record(() => note(ledger, 'a'))
    ledger.afterBacklog(() => seen.push(notes(ledger)))
  })
  expect(seen).toEqual([])
  await ledger.caughtUp(1000)
  expect(seen).toEqual([['a']])
})

test('a migration waits until no other host holds the ledger, and keeps a backup', async () => {
  const { open } = scratch()
  const [older, newer] = [open(V1), open(V2)]
  await older.write(() => note(older, 'kept'))
  expect(() => notes(newer)).toThrow('another host has it open')
  older.close()
  expect(newer.all('SELECT text, tag FROM notes')).toEqual([{ text: 'kept', tag: null }])
  expect(notes(open(V1, 'ledger.sqlite.format-1'))).toEqual(['kept'])
})

test('a newer ledger is refused by name and left untouched', async () => {
  const { open } = scratch()
  const newer = open(V2)
  await newer.write(() => note(newer, 'a'))
  newer.close()
  const before = readFileSync(newer.path)
  const older = open(V1)
  await expect(older.write(() => note(older, 'b'))).rejects.toThrow(
    'has format 2 and this Muster reads up to 1',
  )
  expect(readFileSync(newer.path).equals(before)).toBe(true)
})

test('a host is alive for as long as it holds its lock', () => {
  const { dir } = scratch()
  const [first, second] = [new Presence(dir), new Presence(dir)]
  first.announce()
  expect(second.isAlive(first.id)).toBe(true)
  first.close()
  expect([second.isAlive(first.id), existsSync(join(dir, `${first.id}.lock`))]).toEqual([false, false])
})

test.runIf(process.platform === 'linux')(
  'a host with no file descriptor left takes no other for dead',
  () => {
    const { dir } = scratch()
    const live = new Presence(dir)
    live.announce()
    onTestFinished(() => live.close())
    const script = `
    import { openSync } from 'node:fs'
    import { Presence } from ${JSON.stringify(new URL('../src/ledger/presence.ts', import.meta.url))}
    const { stdout } = process
    try { for (;;) openSync('/dev/null') } catch {}
    stdout.write(String(new Presence(process.argv[1]).isAlive(process.argv[2])))`
    const command = ['--nofile=256', process.execPath, '--input-type=module', '-e', script, dir, live.id]
    expect(execFileSync('prlimit', command, { encoding: 'utf8' })).toBe('true')
    expect(existsSync(join(dir, `${live.id}.lock`))).toBe(true)
  },
)
