import { hang, isBefore, messageTo, ownRig, say, tarballOf, until } from '@dsh-muster/tools/vitest'
import { expect, it } from 'vitest'
import { hearsEnd, start } from '../../../packages/background-agents/tests/helpers.ts'
import { dismiss, hire, tree } from '../../../packages/workspace-guard/tests/kit.ts'

const preset = 'root-planner'
const isOffered = async ({ host }) => JSON.stringify(await host.api.presets()).includes(preset)

/** As the Plugins page does, where there is one. */
async function switchPackage(rig, chat, enabled) {
  if (isBefore('0.2.1'))
    rig.home.configure('web', enabled ? {} : { [preset]: false, 'root-planner-guard': false })
  else
    await chat.host.connection.rpc('pluginManager/setBundleEnabled', {
      args: { name: '@dsh-muster/root-planner', enabled },
    })
  await until('the selector to follow', async () => (await isOffered(chat)) === enabled)
}

it('starts no worker and continues none in an open conversation while the package is off', async () => {
  const rig = await ownRig({ packages: [preset] })
  const chat = await rig.chat({ preset })
  const worker = await hire(rig, chat)
  await dismiss(chat, worker)
  await switchPackage(rig, chat, false)
  await until('Muster to go', () =>
    chat.command('/agents').then(
      () => false,
      () => true,
    ),
  )

  const refused = rig.model.script('Unfenced.')
  expect(await chat.call('subagent', { description: 'x', prompt: 'Unfenced.' })).toContain(
    'root-planner is switched off',
  )
  await chat.call('send_message', messageTo(worker.id, 'Go on.'))
  await chat.hears('failed before it finished')
  expect([refused.requests.length, worker.actor.requests.length]).toEqual([0, 1])

  await switchPackage(rig, chat, true)
  const next = await hire(rig, chat, 'next')
  expect(await next.bash('touch ../escaped')).toContain('You may write only inside')
  expect(tree(chat.workspace)).toEqual({})
})

it('is removed under a working agent: the host boots, that agent is interrupted, and the others carry on', async () => {
  const rig = await ownRig({ packages: [preset, 'background-agents'] })
  const [planner, plain] = [await rig.chat({ preset }), await rig.chat()]
  const stranded = await start(rig, planner, 'stranded', [hang])
  const survivor = await start(rig, plain, 'survivor', [hang, say('Back.')])
  await Promise.all([stranded.request(1), survivor.request(1)])
  await plain.host.process.kill()
  await rig.home.run('plugin', '--profile', 'web', 'remove', '@dsh-muster/root-planner')
  await plain.host.restart()
  await hearsEnd(plain, 'survivor', 'done')

  await plain.host.process.kill('SIGTERM')
  await rig.home.install('web', [tarballOf(preset)])
  await plain.host.restart()
  expect(await planner.sees('stranded', 'interrupted')).toMatch(/could not be opened again: .*root-planner/)
  expect(stranded.requests).toHaveLength(1)
})

it("reaches, lists and interrupts its workers with the tools of DSH's agent-team bundle", async ({
  skip,
}) => {
  skip(isBefore('0.2.1'), 'only the wheel of 0.2.1 has that bundle')
  const insert = ['agent-team', 'tool-agent-team'].map((id) => ({
    id,
    name: `@deepseek-ai/dsh-experimental-${id}`,
  }))
  const rig = await ownRig({ packages: [preset], patch: [{ insert }] })
  const chat = await rig.chat({ preset })
  const worker = await hire(rig, chat, 'Fix a')
  expect(chat.requests[0].tools).toContain('spawn_teammate')
  expect(JSON.parse(await chat.call('list_agents'))).toMatchObject([
    { target: 'lead' },
    { target: 'Fix a', status: 'running' },
  ])
  await chat.json('send_message', { target: worker.id, message: 'By id.' })
  await worker.call('glob', { pattern: '*' })
  await dismiss(chat, worker)
  await chat.json('send_message', { target: 'fix a', message: 'By name.' })
  await worker.actor.hears('By name.')
  expect(worker.actor.text).toContain('By id.')
  await chat.json('interrupt_agent', { target: 'Fix a' })
  await chat.sees('Fix a', 'stopped')
  expect(await chat.call('send_message', { target: 'nobody', message: 'Hello.' })).toMatch(/^Error/)
})

it("queues a ninth worker at the host's default settings, and does not lose it in a kill", async () => {
  const rig = await ownRig({ packages: [preset] })
  const chat = await rig.chat({ preset })
  const names = Array.from({ length: 9 }, (_, nth) => `worker ${nth + 1}`)
  const workers = names.map((name, nth) => rig.model.script(`Be ${name}.`, nth < 8 ? [hang] : []))
  const calls = names.map((description) => ({
    name: 'subagent',
    args: { description, prompt: `Be ${description}.` },
  }))
  await chat.callAll(calls.slice(0, 8))
  await Promise.all(workers.slice(0, 8).map((worker) => worker.request(1)))
  await chat.callAll(calls.slice(8))
  await chat.sees('worker 9', 'queued')
  await chat.idle()

  await chat.host.restart()
  for (const name of names) await hearsEnd(chat, name, 'done')
  expect(workers[8].requests).toHaveLength(1)
})
