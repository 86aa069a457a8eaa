import { existsSync, globSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bash, call, hang, say, until } from '@dsh-muster/tools/vitest'
import { expect, it } from 'vitest'
import { delegate, notices, outcome, pathOf, saved, sharedOpenCode } from './helpers.ts'

const rig = await sharedOpenCode()
const partWay = () => [call('glob', { pattern: '*' }, { text: 'So far.' }), hang]

it('marks runs interrupted when OpenCode reloads the project', async () => {
  const chat = await rig.chat(rig.project())
  const child = rig.model.script('Reloaded', partWay())
  const id = await delegate(chat, 'Reloaded')
  await child.request(2)
  await chat.api('POST /instance/dispose')
  // OpenCode closes the project after it has answered, and only a request that comes later still opens it again.
  await until('the project to be opened again', () =>
    chat.idle().then(() => chat.text.includes(`Delegation ${id}:`)),
  )
  expect(await outcome(chat, id)).toMatchObject({ status: 'interrupted', text: 'So far.' })
  expect(await notices(chat)).toEqual([`${id}: interrupted`])
})

it("leaves a live server's runs alone, and ends them once it is killed", async () => {
  const project = rig.project({ maxConcurrent: 1 })
  const chat = await rig.chat(project)
  const finished = await delegate(chat, 'Finished')
  await outcome(chat, finished)
  const child = rig.model.script('Cut off', partWay())
  const ids = [await delegate(chat, 'Cut off'), await delegate(chat, 'Never started')]
  const { session } = await child.request(2)
  writeFileSync(join(dirname(pathOf(rig, finished)), 'notes.md'), '# Mine')

  const first = rig.server
  await rig.switchServer()
  // Two calls at once, of which only one can take a run over.
  const statuses = async () =>
    (await chat.callAll(Array(2).fill({ name: 'delegation_list', args: {} }))).map((list) =>
      Object.fromEntries(JSON.parse(list).delegations.map(({ id, status }) => [id, status])),
    )
  const both = (cutOff, unstarted) =>
    Array(2).fill({ [finished]: 'done', [ids[0]]: cutOff, [ids[1]]: unstarted })
  expect(await statuses()).toEqual(both('running', 'queued'))

  await first.kill()
  expect(await statuses()).toEqual(both('interrupted', 'interrupted'))
  await chat.hears(`${ids[0]}: interrupted`)
  expect((await notices(chat)).toSorted()).toEqual(
    [`${finished}: done`, ...ids.map((id) => `${id}: interrupted`)].toSorted(),
  )
  expect(saved(rig, ids[0])).toMatch(/status: "interrupted".*---\nSo far\.$/s)
  expect(globSync('*/.pending/*', { cwd: rig.results })).toEqual([])
  expect(globSync('*/*/notes.md', { cwd: rig.results })).toHaveLength(1)

  // A prompt with a tools map replaces the session's rules, so only the guard is left.
  const revived = rig.join(project, session)
  revived.choices = { agent: 'build', tools: { bash: true } }
  await revived.will(bash('touch made.txt'), say('Done.')).prompt('Write now.')
  await revived.hears('This run is read-only. It can use only')
  expect(existsSync(join(project, 'made.txt'))).toBe(false)
})
