import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ownRig } from '../src/vitest/index.ts'
import { FEATURES, PLUGINS, startChild } from './features.ts'

const installedFiles = (rig, pattern) =>
  globSync(join(rig.home.profileDir('web'), 'node_modules/@dsh-muster', pattern))

/** Makes an installed package a build of the same version from another commit. */
function changeBuild(rig, name, hash) {
  for (const file of installedFiles(rig, `${name}/lib/*.js`)) {
    const code = readFileSync(file, 'utf8')
    // The file may be a hard link into pnpm's store.
    rmSync(file)
    writeFileSync(file, code.replace(/(\d\+)[\da-f]{8}\b/, `$1${hash}`))
  }
}

test('bad settings keep their rows off and say why, and a guard that is off refuses its children', async () => {
  const bad = {
    delegations: { maxConcurrent: 'many' },
    'root-planner': { maxDepth: -1 },
    'team-rooms': { maxRooms: 'many' },
    'group-work': { roomTokenBudget: 'much' },
    'muster-panel': { recentConversations: -1 },
  }
  const rows = { ...bad, 'background-agents': { tokenBudgt: 5 } }
  const rig = await ownRig({ packages: PLUGINS, rows })
  const chat = await FEATURES['background-agents'](rig)
  expect(chat.requests[0].tools).not.toContain('delegate')
  for (const [row, settings] of Object.entries(bad)) {
    expect(chat.host.process.stderr).toMatch(
      new RegExp(`${row} stays off until its settings are mended: .*${Object.keys(settings)[0]}`),
    )
  }
  expect(chat.host.process.stderr).toMatch(
    /the background-agents row ignores tokenBudgt\. Its settings are: .*tokenBudget/,
  )
  const planner = await startChild(rig, 'root-planner')
  await planner.chat.hears(/failed/)
  expect(planner.child.actor.requests).toEqual([])
})

test('of two builds of one version, one declines and names both, and the host goes on', async () => {
  const rig = await ownRig({ packages: PLUGINS })
  await rig.install('web')
  changeBuild(rig, 'delegations', 'other')
  const chat = await rig.chat()
  await chat.call('glob', { pattern: '*' })
  expect(chat.host.process.stderr).toMatch(/stays off, because .*from the same release or commit/)
  expect(chat.host.process.stderr).toMatch(/delegations [\d.]+\+other/)
  expect(
    chat.requests[0].tools.filter((tool) => tool === 'delegate' || tool === 'background_agent'),
  ).toHaveLength(1)
})

test('where the runtime, the fence or the log reader cannot be imported, an intact package works and a guard refuses', async () => {
  const rig = await ownRig({ packages: PLUGINS })
  await rig.install('web')
  const runtimes = installedFiles(rig, '*/lib/muster-*.js').filter((file) => !/team-rooms|verify/.test(file))
  for (const file of [...runtimes, ...installedFiles(rig, '*/lib/{fence,conversation}-*.js')]) rmSync(file)
  await expect(FEATURES.verify(rig)).rejects.toThrow('Cannot find module')
  await FEATURES['team-rooms'](rig)
  const { chat, child } = await startChild(rig)
  await chat.hears(/failed/)
  expect(child.actor.requests).toEqual([])
  expect(chat.host.process.stderr).toMatch(/workspace-guard failed to load: Cannot find module/)
})

test('a row that fails to load says why, leaves nothing behind, and the rest go on', async () => {
  const rig = await ownRig({ packages: PLUGINS, rows: { 'background-agents': false } })
  const tool =
    "{ name: 'bg_stop', description: 'Taken', parameters: { type: 'object' }, output: { schema: {}, render: () => [] }, execute: async () => null }"
  const rival = `export const inject = ['tools']\nexport const apply = (ctx) => { ctx.tools.register(${tool}) }`
  const patch = [rig.plugin('rival', rival)]
  await rig.install('web')
  rig.home.configure('web', { 'background-agents': false }, patch)
  const host = await rig.web()
  rig.home.configure('web', {}, patch)
  await expect.poll(() => host.process.stderr).toMatch(/background-agents failed to load: .*bg_stop/)
  const chat = await FEATURES.delegations(rig)
  expect(chat.requests[0].tools).not.toContain('background_agent')
})
