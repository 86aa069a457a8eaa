import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { readRun } from '../src/log/run.ts'

export const header = (id, extra = {}) => ({
  type: 'session',
  version: 0,
  id,
  createdAt: 1000,
  cwd: '/work',
  delegationDepth: 0,
  ...extra,
})

export const childHeader = (id, parentSession, delegationDepth = 1, extra = {}) =>
  header(id, { parentSession, origin: 'subagent', delegationDepth, ...extra })

export const event = (type, data = {}, extra = {}) => ({ type, data, ...extra })
export const text = (value) => [{ type: 'text', text: value }]
export const label = (value) => event('subagent/descriptor', { label: value })
export const prompt = (value) => event('user/message', { content: text(value) })
export const tool = (name, ...parameters) => ({
  name,
  description: 'Unlike others, it may take run_in_background.',
  parameters: { type: 'object', properties: Object.fromEntries(parameters.map((key) => [key, {}])) },
})
export const request = (...tools) => event('request/header', { header: { config: { model: 'm1' }, tools } })

export function reply(inputTokens = 10, outputTokens = 2) {
  const usage = { inputTokens, outputTokens }
  return [
    event('assistant/chunk', { chunk: { type: 'usage', usage } }),
    event('assistant/message', { usage }),
  ]
}

let calls = 0

export function called(name, args = {}, { says = 'ok', isError = false, code, format = 0 } = {}) {
  const callId = `call-${calls++}`
  const result = { toolCallId: callId, content: text(says), isError }
  const message =
    format === 4 ? { role: 'tool', ...result } : { content: [{ type: 'tool-result', ...result }] }
  return [
    event('tool/call', { callId, name, arguments: JSON.stringify(args) }),
    event('tool/result', { message, error: code && { code } }),
  ]
}

export const endedTurn = (reason, ...events) => [event('turn/start'), events, event('turn/end', { reason })]
export const turn = (...events) => endedTurn({ kind: 'completed' }, ...events)

/** Gives events a time of their own, for a test that compares those of several logs. */
export const at = (time, ...events) => events.flat(Infinity).map((each) => ({ ...each, time }))

/** The lines of a log, with its events numbered and 100 ms apart. */
export const lines = (head, ...events) =>
  [
    head,
    ...events.flat(Infinity).map((each, seq) => ({ type: each.type, seq, time: 1000 + 100 * seq, ...each })),
  ].map((row) => `${JSON.stringify(row)}\n`)

export const plain = (head, ...events) => lines(head, ...events).join('')
export const frame = (bytes) => zstdCompressSync(bytes, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
export const compressed = (head, ...events) => Buffer.concat(lines(head, ...events).map(frame))

/** Writes files, given by relative path, to a folder that lasts for the running test. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'verify 日志 '))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export const runOf = (...logs) =>
  readRun(folderOf(Object.fromEntries(logs.map((log, index) => [`session.${index}.jsonl`, log]))), {
    writes: true,
  })

export const root = (...events) => plain(header('root'), events)

export const codes = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`)

export function runBin(script, args, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [script, ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    )
  })
}
