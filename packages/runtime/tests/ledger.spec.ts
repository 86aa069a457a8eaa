import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Ledger } from '../src/ledger/ledger.ts'
import { Presence } from '../src/ledger/presence.ts'
import { isSealed, renewSeal } from '../src/ledger/seal.ts'
import { isSoundSqlite } from '../src/ledger/sqlite.ts'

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

/** A ledger that Muster has closed, in which someone has then spoilt the pages of the table `old`. */
async function spoilt() {
  const { open } = scratch()
  const schema = [`${V1[0]}; CREATE TABLE old (text TEXT)`]
  const first = open(schema)
  await first.write(() => first.run('INSERT INTO old VALUES (?)', 'x'.repeat(1000)))
  first.close()
  const bytes = readFileSync(first.path).fill(0xff, 2 * 2048)
  writeFileSync(first.path, bytes)
  // A write within the same tick of the kernel's clock as the close would leave the file's dates as they were.
  utimesSync(first.path, new Date(), new Date(Date.now() + 1000))
  return { bytes, path: first.path, ledger: open(schema) }
}

test('a ledger that changed since Muster closed it is checked whole', async () => {
  const { ledger, path, bytes } = await spoilt()
  await expect(ledger.write(() => note(ledger, 'a'))).rejects.toMatchObject({ code: 'ledger-damaged' })
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('one that seems unchanged is not, and is refused from the first damage that is met', async () => {
  const { ledger, path } = await spoilt()
  renewSeal(path)
  await ledger.write(() => note(ledger, 'a'))
  expect(() => ledger.all('SELECT * FROM old')).toThrow('is damaged')
  const bytes = readFileSync(path)
  await expect(ledger.write(() => note(ledger, 'b'))).rejects.toMatchObject({ code: 'ledger-damaged' })
  ledger.close()
  expect([readFileSync(path).equals(bytes), existsSync(`${path}.checked`)]).toEqual([true, false])
})

test('a check holds for a week', async () => {
  const { ledger, path } = await spoilt()
  renewSeal(path)
  vi.setSystemTime(Date.now() + 8 * 24 * 3_600_000)
  onTestFinished(() => void vi.useRealTimers())
  expect(() => notes(ledger)).toThrow('is damaged')
})

test('closing a ledger seals what was written', async () => {
  const ledger = scratch().open(V1)
  await ledger.write(() => note(ledger, 'a'))
  ledger.close()
  expect(isSealed(ledger.path)).toBe(true)
})

test('a SQLite with the WAL race is refused before a ledger is made', () => {
  const versions = ['', '3.50.4', '3.50.7', '3.51.0', '3.51.2', '3.51.3', '3.100.0']
  expect(versions.filter((version) => isSoundSqlite(version))).toEqual(['3.50.7', '3.51.3', '3.100.0'])
  const ledger = scratch().open(V1)
  using _ = vi.spyOn(process, 'versions', 'get').mockReturnValue({ node: '22.19.0', sqlite: '3.50.4' })
  expect(() => notes(ledger)).toThrow('the SQLite in Node 22.19.0 can corrupt')
  expect(existsSync(ledger.path)).toBe(false)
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
