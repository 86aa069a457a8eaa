import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { rowsOf } from '../src/reference/settings.ts'
import { isBefore, ownRig, publicPackages, until } from '../src/vitest/index.ts'
import { FEATURES, PLUGINS } from './features.ts'

// The demo's test installs them in the other order.
const packages = PLUGINS.toReversed()

async function use(rig, names) {
  return Promise.all(names.map((name) => FEATURES[name](rig)))
}

/** Every conversation in the home, children too. */
async function readAll(chat) {
  const items = await chat.host.api.sessions()
  const logs = await Promise.all(items.map(({ sessionId }) => chat.history(sessionId)))
  return logs.filter((events) => events.some(({ type }) => type === 'turn/start')).length
}

test('switching any row off live leaves the other packages working', { timeout: 400_000 }, async () => {
  const rig = await ownRig({ packages })
  const host = await rig.web()
  const isOn = async (name) => {
    const { entries } = await host.connection.rpc('pluginInventory/list', { args: {} })
    return entries.some(
      ({ moduleName, enabled, fiberPhase }) => moduleName === name && enabled && fiberPhase === 'active',
    )
  }
  let previous
  for (const each of publicPackages().filter(({ isDshPlugin }) => isDshPlugin)) {
    for (const { id, name } of rowsOf(each)) {
      rig.home.configure('web', { [id]: false })
      await until(`${id} to be off`, async () => !(await isOn(name)))
      // The same write switches the previous row on again, and loading takes longer than unloading.
      if (previous) await until(`${previous} to be on again`, () => isOn(previous))
      previous = name
      await use(
        rig,
        packages.filter((other) => other !== each.name),
      )
    }
  }
  expect(host.process.stderr).toBe('')
})

test(
  'removing packages leaves the others working and every conversation readable',
  { timeout: 400_000 },
  async () => {
    const rig = await ownRig({ packages })
    const chats = await use(rig, packages)
    const [{ host }] = chats
    for (const chat of chats) await chat.idle()
    let conversations = await readAll(chats[0])
    expect(conversations).toBeGreaterThan(packages.length)

    // Each half goes on without the other; the first to load, which had mounted the runtime, goes first.
    const half = Math.ceil(packages.length / 2)
    for (const [gone, left] of [
      [packages.slice(0, half), packages.slice(half)],
      [packages.slice(half), []],
    ]) {
      await host.process.kill('SIGTERM')
      await rig.home.run('plugin', '--profile', 'web', 'remove', ...gone.map((name) => `@dsh-muster/${name}`))
      await host.restart()
      expect(await readAll(chats[0])).toBeGreaterThanOrEqual(conversations)
      for (const chat of await use(rig, left)) await chat.idle()
      conversations = await readAll(chats[0])
    }
    expect(readFileSync(join(rig.home.profileDir('web'), 'package.json'), 'utf8')).not.toContain(
      '@dsh-muster',
    )
    const plain = chats[packages.indexOf('background-agents')]
    await plain.prompt('Anyone there?')
    expect((await plain.hears('Anyone there?')).text).toContain('Errand run.')

    // The documented way out of a removed preset: another under its id.
    const planner = chats[packages.indexOf('root-planner')]
    await expect(planner.prompt('Too soon.')).rejects.toThrow('root-planner')
    const plugins = [{ id: 'tool-fs', name: '@deepseek-ai/dsh-tool-fs' }]
    const standIn = {
      id: 'stand-in',
      name: '@deepseek-ai/dsh-agent-preset',
      config: { id: 'root-planner', plugins },
    }
    if (isBefore('0.1.7')) await host.api.copyPreset('standard', 'root-planner')
    else rig.home.configure('web', {}, [{ insert: [standIn] }])
    await until('the preset', async () => JSON.stringify(await host.api.presets()).includes('root-planner'))
    await planner.prompt('And now?')
    expect((await planner.hears('And now?')).text).toContain('Fenced and done.')
  },
)
