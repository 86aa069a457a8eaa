import { zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Agent } from '../src/log/agent.ts'
import { readHeader } from '../src/log/header.ts'
import { MAX_LINE_BYTES } from '../src/log/lines.ts'
import { decompress } from '../src/log/zstd.ts'
import {
  called,
  childHeader,
  codes,
  event,
  frame,
  header,
  label,
  lines,
  plain,
  reply,
  request,
  tool,
  turn,
} from './logs.ts'

const SEEDED = { seed: 5, numRuns: 60 }

function* slices(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

async function read(content, { compressed = false, chunk = 65_536 } = {}) {
  const source = { name: 'the log', compressed, chunks: () => slices(Buffer.from(content), chunk) }
  return Agent.read({ source, header: await readHeader(source) })
}

const countsOf = ({ activity }) =>
  new Map([...activity.calls.tallies].map(([name, { calls }]) => [name, calls]))
const tally = (names) =>
  new Map([...Map.groupBy(names, (name) => name)].map(([name, all]) => [name, all.length]))

const names = fc.array(fc.oneof(fc.constantFrom('bash', '__proto__'), fc.string({ unit: 'binary' })), {
  minLength: 1,
})
const chunk = fc.integer({ min: 16, max: 600 })
const logOf = (tools, format = 0) =>
  lines(
    header('root', { version: format }),
    turn(tools.map((name) => [reply(), called(name, {}, { format })])),
  )

describe('any log', () => {
  it('reads the same in every format, however it is saved, framed and chunked', async () => {
    const saved = fc.record({
      format: fc.constantFrom(0, 2, 3, 4),
      ending: fc.constantFrom('\n', '\r\n', '\n\n', '\r\n \r\n'),
      start: fc.constantFrom('', '\uFEFF', '\n', '\uFEFF\r\n'),
      frameBytes: fc.option(fc.integer({ min: 100, max: 5000 })),
    })
    const holds = async (tools, { format, ending, start, frameBytes }, size) => {
      const text = Buffer.from(start + logOf(tools, format).join('').replaceAll('\n', ending))
      const bytes = frameBytes ? Buffer.concat([...slices(text, frameBytes)].map(frame)) : text
      const agent = await read(bytes, { compressed: frameBytes !== null, chunk: size })
      expect(agent.problems).toEqual([])
      expect(countsOf(agent)).toEqual(tally(tools))
      expect(agent.activity.usage.inputTokens).toBe(10 * tools.length)
    }
    await fc.assert(fc.asyncProperty(names, saved, chunk, holds), SEEDED)
  })

  it('gives all that is whole before a cut, and says that the tail is torn', async () => {
    const holds = async (tools, compressed, line, offset, size) => {
      const rows = logOf(tools)
      const parts = rows.map((row) => (compressed ? frame(row) : Buffer.from(row)))
      const whole = 1 + (line % (parts.length - 1))
      const cut = parts[whole].subarray(0, 1 + (offset % (parts[whole].length - 2)))
      const agent = await read(Buffer.concat([...parts.slice(0, whole), cut]), { compressed, chunk: size })
      const kept = rows.slice(0, whole).filter((row) => JSON.parse(row).type === 'tool/call').length
      expect(codes(agent)).toEqual(['warning torn-tail'])
      expect(countsOf(agent)).toEqual(tally(tools.slice(0, kept)))
    }
    await fc.assert(fc.asyncProperty(names, fc.boolean(), fc.nat(), fc.nat(), chunk, holds), SEEDED)
  })

  it('is named as damaged, or read right, when a bit in the middle flips', async () => {
    const holds = async (tools, place, bit) => {
      const [first, ...rest] = logOf(tools).map(frame)
      const middle = Buffer.concat(rest.slice(0, -1))
      middle[place % middle.length] ^= 1 << bit
      const agent = await read(Buffer.concat([first, middle, rest.at(-1)]), { compressed: true })
      const sound = agent.problems.length === 0 && agent.activity.ended === 'completed'
      expect(sound || codes(agent).includes('error damaged')).toBe(true)
      expect(sound ? countsOf(agent) : tally(tools)).toEqual(tally(tools))
    }
    await fc.assert(fc.asyncProperty(names, fc.nat(), fc.nat(7), holds), SEEDED)
  })

  it('is named as damaged when a line in the middle is lost, doubled or garbled', async () => {
    const edit = fc.constantFrom(
      () => [],
      (row) => [row, row],
      (row) => [row.slice(1)],
      () => ['null\n'],
    )
    const holds = async (tools, place, change) => {
      const rows = logOf(tools)
      const at = 1 + (place % (rows.length - 2))
      const agent = await read(rows.toSpliced(at, 1, ...change(rows[at])).join(''))
      expect(codes(agent)).toEqual(['error damaged'])
      expect(agent.activity.ended).toBe('completed')
    }
    await fc.assert(fc.asyncProperty(names, fc.nat(), edit, holds), SEEDED)
  })

  it('decodes one frame at a time, as it must on Node 22', async () => {
    const holds = async (texts, size) => {
      const decoded = []
      const frames = Buffer.concat(texts.map((text) => zstdCompressSync(text.repeat(50))))
      expect(await decompress(slices(frames, size), (bytes) => decoded.push(bytes), false)).toEqual({
        torn: false,
      })
      expect(Buffer.concat(decoded).toString()).toBe(texts.map((text) => text.repeat(50)).join(''))
    }
    await fc.assert(fc.asyncProperty(names, chunk, holds), SEEDED)
  })
})

describe('a fork', () => {
  const inherited = [label('parent'), turn(request(tool('workflow')), reply(500), called('read'))].flat(
    Infinity,
  )
  const own = [label('fork'), turn(request(tool('bash')), reply(7), called('bash'))]
  const marker = event('session/end-seed', { inherited: true })
  const seeded = (version) => childHeader('fork', 'root', 1, { version, isSeeded: true })

  it.each([
    [0, plain(childHeader('fork', 'root', 1, { seedLength: inherited.length }), inherited, own)],
    ...[2, 3, 4].map((version) => [
      version,
      plain(seeded(version), inherited, marker, inherited, marker, own, event('session/end-seed')),
    ]),
  ])('counts only its own events in format %i', async (_, log) => {
    const agent = await read(log)
    expect(agent.problems).toEqual([])
    expect(agent.activity).toMatchObject({ label: 'fork', usage: { inputTokens: 7 } })
    expect(countsOf(agent)).toEqual(tally(['bash']))
    expect([...agent.activity.tools.keys()]).toEqual(['bash'])
  })

  it('claims nothing when the end of what it inherited is missing', async () => {
    const agent = await read(plain(seeded(4), inherited))
    expect(codes(agent)).toEqual(['error damaged'])
    expect(agent.activity.usage.inputTokens).toBe(0)
  })
})

it.each([false, true])('follows event numbers through chunk rows (compressed: %s)', async (compressed) => {
  const packed = {
    type: 'text-chunks',
    seq0: 0,
    time0: 1,
    data: { turn: 1, dt: [1, -1], texts: ['a', ']', 'c'] },
  }
  const problemsWith = async (seq, end = Infinity) => {
    const chunkRow = JSON.stringify({ type: 'assistant/chunk', seq, time: 1, data: { text: 'x'.repeat(50) } })
    const log = `${plain(header('root'))}${JSON.stringify(packed)}\n${chunkRow.slice(0, end)}\n`
    return (await read(compressed ? frame(log) : log, { compressed })).problems.map(({ message }) => message)
  }
  expect(await problemsWith(3)).toEqual([])
  expect(await problemsWith(4)).toEqual(['the log: line 3 holds event 4 where event 3 belongs'])
  expect(await problemsWith(3, -9)).toEqual(['the log: line 3 is not a log event'])
})

it("takes a compressed message's own usage, whatever else in it goes by that name", async () => {
  const decoy = { type: 'usage', usage: { inputTokens: 99 } }
  const fields = Object.entries({
    turn: 1,
    usage: { inputTokens: 7 },
    message: decoy,
    stream: [decoy],
    text: JSON.stringify(decoy),
  })
  const holds = async (entries) => {
    const data = Object.fromEntries(entries)
    const row = { type: 'assistant/message', seq: 0, time: 1, data, surfaceOp: 'append' }
    const agent = await read(frame(`${plain(header('root'))}${JSON.stringify(row)}\n`), { compressed: true })
    expect([codes(agent), agent.activity.usage.inputTokens]).toEqual([[], data.usage ? 7 : 0])
  }
  await fc.assert(fc.asyncProperty(fc.shuffledSubarray(fields), holds), SEEDED)
})

it('names bytes that are not UTF-8, and an event of the wrong shape', async () => {
  const bytes = Buffer.from(plain(header('root'), label('§'), event('tool/call', { name: 7 })), 'latin1')
  expect((await read(bytes)).problems.map(({ message }) => message)).toEqual([
    'the log: line 2 is not a log event',
    'the log: line 3 is not a well-formed tool/call event',
  ])
})

it('refuses a line over the limit by name, without decoding the rest of it', async () => {
  const megabyte = frame('x'.repeat(2 ** 20))
  const endless = Array.from({ length: (1000 * MAX_LINE_BYTES) / 2 ** 20 }, () => megabyte)
  const agent = await read(Buffer.concat([frame(plain(header('root'), reply())), ...endless]), {
    compressed: true,
  })
  expect(agent.problems).toMatchObject([
    { code: 'line-too-long', message: 'the log: line 4 is over the limit of 16 MiB' },
  ])
})

it('names an unknown format and reads none of its events', async () => {
  const agent = await read(plain(header('root', { version: 5 }), reply()))
  expect(agent.problems).toMatchObject([
    { code: 'unknown-format', message: expect.stringContaining('format 5') },
  ])
  expect(agent.activity.usage.inputTokens).toBe(0)
  await expect(read('{"type":"session","version":9}\n')).rejects.toThrow('log format 9 is unknown')
})
