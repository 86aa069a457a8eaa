// Muster beside plugins that misbehave.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, hang, ownRig, say, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { builtIn, cast, endings, hearsEnd, look, spawn, start, withSettings } from './helpers.ts'

/** Loads a plugin into the running host, after Muster. */
async function load(rig, chat, inject, body) {
  const ready = join(rig.dir, 'ready')
  const source = `import { writeFileSync } from 'node:fs'
    export const inject = ${JSON.stringify(inject)}
    export function apply(ctx) { ${body}; writeFileSync(${JSON.stringify(ready)}, '') }`
  rig.home.configure('web', withSettings().rows, [rig.plugin('plugin', source)])
  await until('the plugin to load', () => existsSync(ready))
  await chat.idle()
}

test("a package's hook that throws at an ending loses neither the ending nor its notice", async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const type = `{ row: 'faulty', settings: { givenKeys: [] }, slots: { max: 1, maxQueued: 1, per: 'root' }, manages: () => ({}),
    ended() { throw new Error('A fault in the hook') } }`
  await load(rig, chat, ['muster'], `ctx.muster.agents.addType(${type})`)
  await chat.call('subagent', builtIn(cast(rig, 'a', [say('The answer.')])))
  expect((await hearsEnd(chat, 'a', 'done')).news).toContain('The answer.')
  expect(chat.host.process.stderr).toMatch(/faulty.*A fault in the hook/)
  await chat.idle()
  await chat.host.restart()
  await chat.sees('a', 'done')
  expect(endings(chat.text, 'a')).toEqual(['done'])
})

test.for([true, false])(
  'a plugin that adds a message to every step cannot make a halted agent spend or act (prepended: %s)',
  async (prepend) => {
    const rig = await ownRig(withSettings())
    const chat = await rig.chat()
    const note = `{ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'It is noon.' }], source: { kind: 'user' } }`
    const listener = `async (_, next) => ({ kind: 'enter', messages: [...((await next()).messages ?? []), ${note}] })`
    await load(rig, chat, ['agents'], `ctx.on('agent/pre-step', ${listener}, { prepend: ${prepend} })`)

    const leaf = cast(rig, 'leaf', [hang, say('Back.')])
    const stopped = await start(rig, chat, 'stopped', [spawn(leaf), hang, bash('touch acted')])
    const paused = await start(rig, chat, 'paused', [look(), bash('touch acted')], { token_budget: 10 })
    expect((await stopped.request(2)).news).toContain('It is noon.')
    await leaf.request(1)
    await chat.json('bg_stop', { agent_id: 'stopped' })
    await chat.sees('paused', 'paused')
    // To reach the leaf, the host loads its parent and brings it to a step.
    await chat.json('bg_message', { agent_id: 'leaf', message: 'Go on.' })
    await hearsEnd(chat, 'leaf', 'done')

    expect([stopped.requests.length, paused.requests.length]).toEqual([2, 1])
    expect(existsSync(join(chat.workspace, 'acted'))).toBe(false)
    await chat.sees('stopped', 'stopped')
  },
)

test("a call that a plugin refuses with a code of its own is denied on the agent's receipt", async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const refusal = `{ kind: 'deny', reason: 'The reviewer said no.', info: { name: 'Review', code: 'AUTO_REVIEW_DENIED' } }`
  const listener = `async (call, next) => (call.arguments.command === 'git push' ? ${refusal} : next())`
  await load(rig, chat, ['tools'], `ctx.on('tools/pre-execute', ${listener})`)
  await start(rig, chat, 'pusher', [bash('git push'), say('Could not.')])
  const { news } = await hearsEnd(chat, 'pusher', 'done')
  expect(news).toMatch(/Denied \(1\): .*git push/)
  expect(news).not.toContain('did not finish')
})
