import { appendFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { execa } from 'execa'
import { z } from 'zod'
import { logFormat, logName } from '../dsh/releases.ts'
import { bash, call, say } from '../model/replies.ts'
import { REPO } from '../pack.ts'
import { Rig } from '../rig.ts'
import type { Figure } from './figure.ts'
import { ratio } from './support/timing.ts'

const CLI = join(REPO, 'verify/lib/muster-verify.js')
/** One run can differ from the next by a fifth. */
const RUNS = 15
const ZSTD_MAGIC = '\x28\xb5\x2f\xfd'
const Counted = z.object({ sessions: z.array(z.object({ calls: z.record(z.string(), z.number()) })) })

const FORMAT = logFormat()
const LOG = `${logName(FORMAT)}.zstd`

const COUNT_WITH_JQ = `zstd -dc */${LOG} |
  jq -n 'reduce (inputs | select(.type == "tool/call") | .data.name) as $name ({}; .[$name] += 1) | add'`

/** The least that reading every header takes: one small read and one small frame each. */
const READ_HEADERS = `
  const fs = require('node:fs'), zlib = require('node:zlib'), bytes = Buffer.alloc(1024)
  for (const id of fs.readdirSync('.')) {
    const file = fs.openSync(id + '/${LOG}')
    fs.readSync(file, bytes)
    fs.closeSync(file)
    JSON.parse(zlib.zstdDecompressSync(bytes.subarray(0, bytes.indexOf(bytes.subarray(0, 4), 4))))
  }`

/** `maxRSS` would count the memory of the benchmark, from which the process is forked. */
const REPORT_STATUS = `data:text/javascript,import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(readFileSync('/proc/self/status', 'utf8')))`

const frame = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })

/** Has the real host log a conversation that reads and writes source files. Returns the text of its frames. */
async function recordFrames(rig: Rig): Promise<string[]> {
  const chat = await rig.chat()
  const files = globSync(join(REPO, 'verify/src/**/*.ts')).toSorted()
  for (const [index, file] of files.entries()) {
    const content = readFileSync(file, 'utf8')
    const extra = { reasoning: content.slice(0, 600) }
    chat.will(bash(`cat '${file}'`, extra), call('write', { file_path: `${index}.ts`, content }, extra))
  }
  await chat.will(say('Done.')).prompt('Copy the sources.')
  await chat.request(2 * files.length + 1)
  await chat.idle()
  await chat.host.process.kill('SIGTERM')
  const [log = ''] = globSync(join(rig.home.dir, 'sessions/*/*', LOG))
  const frames = readFileSync(log, 'latin1').split(ZSTD_MAGIC).slice(2)
  return frames.map((bytes) => zstdDecompressSync(Buffer.from(ZSTD_MAGIC + bytes, 'latin1')).toString())
}

function writeSession(project: string, id: string, body: Buffer, parentSession?: string): string {
  const lineage = parentSession
    ? { parentSession, origin: 'subagent', delegationDepth: 1 }
    : { delegationDepth: 0 }
  const header = { type: 'session', version: FORMAT, id, createdAt: 0, cwd: project, ...lineage }
  const log = join(project, id, LOG)
  mkdirSync(join(project, id), { recursive: true })
  writeFileSync(log, Buffer.concat([frame(`${JSON.stringify(header)}\n`), body]))
  return log
}

type Command = () => Promise<{ durationMs: number }>

const timed = (command: Command) => async () => (await command()).durationMs

const race = (ours: Command, theirs: Command) => ratio(RUNS, timed(ours), timed(theirs))

const verify = (...args: string[]) => execa(process.execPath, [CLI, ...args])

async function peakMegabytes(...args: string[]): Promise<number> {
  const { stderr } = await execa(process.execPath, ['--import', REPORT_STATUS, CLI, ...args], {
    stdout: 'ignore',
  })
  return (Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) * 1024) / 1e6
}

async function memory(dir: string, frames: string[], copies: number): Promise<Figure[]> {
  const body = Buffer.concat(frames.map(frame))
  for (let copy = 0; copy < copies; copy++) writeSession(join(dir, 'many'), `s${copy}`, body)
  // Without their numbers, the same events can follow one another any number of times.
  const unnumbered = Buffer.concat(frames.map((text) => frame(text.replaceAll(/"seq0?":/g, '"nth":'))))
  const log = writeSession(join(dir, 'one'), 'long', unnumbered)
  for (let copy = 1; copy < copies; copy++) appendFileSync(log, unnumbered)
  const peak = async (name: string, ...args: string[]): Promise<Figure> => ({
    name: `peak memory of ${name}`,
    value: await peakMegabytes(...args),
    unit: 'MB',
    atMost: 250,
  })
  return [
    await peak('calls on one log of 1 GB', 'calls', log),
    await peak(`calls on 1 GB in ${copies} logs`, 'calls', join(dir, 'many')),
    await peak(
      `report on 1 GB in ${copies} logs`,
      'report',
      join(dir, 'many'),
      '--out',
      join(dir, 'report.html'),
    ),
  ]
}

async function againstJq(project: string, frames: string[], copies: number): Promise<Figure[]> {
  const body = Buffer.concat(frames.map(frame))
  for (let copy = 0; copy < copies; copy++) writeSession(project, `s${copy}`, body)
  const ours = () => verify('calls', project, '--json')
  const theirs = () => execa('sh', ['-c', COUNT_WITH_JQ], { cwd: project })
  const counts = Counted.parse(JSON.parse((await ours()).stdout)).sessions.flatMap(({ calls }) =>
    Object.values(calls),
  )
  if (counts.reduce((a, b) => a + b) !== Number((await theirs()).stdout)) throw new Error('The counts differ')
  const times = await race(ours, theirs)
  return [
    { name: 'calls on 200 MB of logs', value: times.ours, unit: 'ms' },
    { name: 'the same, over zstd -dc | jq', value: times.ratio, unit: '×', atMost: 0.5 },
  ]
}

async function oneTree(project: string, frames: string[]): Promise<Figure[]> {
  const body = Buffer.concat(frames.slice(0, 20).map(frame))
  for (let copy = 0; copy < 5000; copy++) {
    writeSession(project, `s${copy}`, body, copy > 0 && copy <= 24 ? 's0' : undefined)
  }
  const times = await race(
    () => verify('session', join(project, 's0')),
    () => execa(process.execPath, ['-e', READ_HEADERS], { cwd: project }),
  )
  return [
    { name: 'a tree of 25 among 5,000 sessions', value: times.ours, unit: 'ms' },
    { name: 'the same, over reading their headers', value: times.ratio, unit: '×', atMost: 2 },
  ]
}

export default async function benchVerify(): Promise<Figure[]> {
  await using rig = await Rig.create({ packages: [] })
  const frames = await recordFrames(rig)
  const copiesFor = (bytes: number) => Math.ceil(bytes / Buffer.byteLength(frames.join('')))
  return [
    ...(await againstJq(join(rig.dir, 'counted'), frames, copiesFor(200e6))),
    ...(await oneTree(join(rig.dir, 'crowded'), frames)),
    ...(await memory(rig.dir, frames, copiesFor(1e9))),
  ]
}
