import { globSync } from 'node:fs'
import { join } from 'node:path'
import { say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { verifyAtRest } from './chat.ts'
import { codes, runBin } from './logs.ts'

const rig = await sharedRig({ packages: ['root-planner', 'verify'] })
const installed = (path) => join(rig.home.profileDir('web'), 'node_modules/@dsh-muster', path)
const numbers = Array.from({ length: 12 }, (_, index) => index + 1)

async function json(bin, ...args) {
  const { status, stdout } = await runBin(installed(`verify/lib/${bin}.js`), [...args, '--json'])
  return { status, ...JSON.parse(stdout) }
}

let chat, said, folder

beforeAll(async () => {
  chat = await rig.chat({ preset: 'root-planner' })
  const write = (path) => ({ name: 'write', args: { file_path: path, content: 'x' } })
  const start = (name, extra) => ({
    name: 'subagent',
    args: { description: name, prompt: `Be ${name}.`, ...extra },
  })
  for (const nth of numbers) {
    const tries = [write('own.txt'), write(join(rig.dir, 'escaped.txt')), start('too deep')]
    rig.model.script(`Be leaf ${nth}.`, [{ calls: tries }, say('Leaf done.')])
    const branch = rig.model.script(`Be branch ${nth}.`, [
      { calls: [start(`leaf ${nth}`, { run_in_background: false })] },
    ])
    branch.otherwise = ({ text }) => say(text.includes('Leaf done.') ? `Branch ${nth} done.` : 'Waiting.')
  }
  await chat.callAll(numbers.map((nth) => start(`branch ${nth}`)))
  await until('every branch', () => numbers.every((nth) => chat.text.includes(`Branch ${nth} done.`)))
  await chat.idle()
  said = await verifyAtRest(chat)
  ;[folder] = globSync(join(rig.home.dir, 'sessions/*', chat.id))
})

it('passes a Root Planner run of 24 workers, in the chat and on the command line', async () => {
  expect(said).toMatch(/^OK\.\nExpected: preset root-planner, depth at most 2, no background shell\./)
  const { status, sessions, problems } = await json('verify-session', folder)
  expect({ status, problems }).toEqual({ status: 0, problems: [] })
  expect(sessions.map(({ depth }) => depth)).toEqual([0, ...numbers.flatMap(() => [1, 2])])
  expect(new Set(sessions.map(({ ended }) => ended))).toEqual(new Set(['completed']))
  const labels = new Map(sessions.map(({ id, label }) => [id, label]))
  for (const { label, parent } of sessions.filter(({ depth }) => depth === 2)) {
    expect(labels.get(parent)).toBe(label.replace('leaf', 'branch'))
  }
})

it('shows what the fence and the depth limit refused', async () => {
  const report = await json('muster-verify', 'report', folder)
  expect(report.status).toBe(0)
  expect(codes(report)).toEqual(numbers.map(() => 'warning write-outside'))
  expect(report.writes).toMatchObject(
    numbers.flatMap(() => [
      { outcome: 'ok', outside: false, path: expect.stringMatching(/\/leaf.\d+\/own\.txt$/) },
      { outcome: 'denied', outside: true, path: join(rig.dir, 'escaped.txt') },
    ]),
  )
  expect(report.failures.map(({ tool, outcome }) => `${tool} ${outcome}`)).toEqual(
    numbers.flatMap(() => ['write denied', 'subagent denied']),
  )
  expect(report.depths[2].removed).toContain('subagent')
})

it("passes the Root Planner's own patch", async () => {
  const patch = await json('muster-verify', 'patch', installed('root-planner'), '--home', rig.home.dir)
  expect(patch).toMatchObject({ status: 0, problems: [] })
  expect(patch.rows.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['root-planner', 'root-planner-guard']),
  )
})
