import { globSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import {
  Chat,
  currentDsh,
  hang,
  Home,
  isBefore,
  ownRig,
  pinnedDsh,
  say,
  tarballOf,
  until,
} from '@dsh-muster/tools/vitest'
import { DshProcess, scriptedEnv } from '@dsh-muster/tools/scripted'
import { expect, test } from 'vitest'
import { builtIn, cast, hearsEnd, spawn, start, withSettings } from './helpers.ts'

test('after an upgrade, a message to an agent whose log the host cannot open is refused, and changes nothing', async ({
  skip,
}) => {
  skip(
    currentDsh().version !== '0.1.5-rc.1',
    'only this wheel opens the roots of 0.1.0-rc.8, and not their children',
  )
  const rig = await ownRig(withSettings())
  const [old, cwd] = [new Home(rig.home.dir, pinnedDsh('0.1.0-rc.8').bin), rig.workspace()]
  const root = rig.model.script('Before the upgrade.', [spawn(cast(rig, 'old', [say('The answer.')]))])
  await old.install('headless', [tarballOf('background-agents')])
  await new DshProcess({ home: old, cwd, env: scriptedEnv(rig.model.url) }, 'headless', [
    'Before the upgrade.',
  ]).exited

  const chat = new Chat(await rig.web(), root.requests[0].session, cwd)
  expect(await chat.command('/agents send old More.')).toMatch(
    /"old" stays done.*cannot open its conversation \(.+\).*\[cannot-continue\]/s,
  )
  expect(await chat.command('/agents result old')).toMatch(/^old: done[^]*Answer:\nThe answer\./)
  expect(await chat.command('/agents mail old')).not.toContain('More.')
})

test('an agent whose log is gone stays as it ended, and its parent is told', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const { started } = await start(rig, chat, 'old', [say('The answer.')])
  const early = cast(rig, 'early', [say('From before.')])
  await hearsEnd(chat, 'old', 'done')
  await chat.call('subagent', builtIn(early))
  await chat.hears('From before.')
  await chat.idle()
  await chat.host.process.kill('SIGTERM')
  rmSync(globSync(join(rig.home.dir, 'sessions/*', started.id))[0], { recursive: true })
  await chat.host.restart()
  await chat.call('bg_message', { agent_id: 'old', message: 'More.' })
  await chat.hears('could not be continued, and stays done')
  expect(await chat.json('bg_result', { agent_id: 'old' })).toMatchObject({ status: 'done', partial: false })

  // Without a ledger, the children from before are found in their logs.
  await chat.idle()
  await chat.host.process.kill('SIGTERM')
  rmSync(dirname(rig.home.ledgerPath), { recursive: true })
  await chat.host.restart()
  expect(await chat.json('bg_result', { agent_id: 'early' })).toMatchObject({
    status: 'done',
    text: 'From before.',
  })
})

test('an acp host that ended under an agent boots again, and the agent is interrupted with the cause', async ({
  skip,
}) => {
  skip(isBefore('0.1.5'), 'there is no acp profile before 0.1.5')
  const rig = await ownRig(withSettings())
  const cwd = rig.workspace()
  async function connect() {
    const host = await rig.serve('acp', cwd)
    let calls = 0
    const send = (method, params) => {
      const id = ++calls
      host.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`)
      return id
    }
    const replies = () =>
      host.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    async function request(method, params) {
      const id = send(method, params)
      return (await until(method, () => replies().find((reply) => reply.id === id && !reply.method))).result
    }
    await request('initialize', { protocolVersion: 1, clientCapabilities: {} })
    return { host, send, request }
  }
  const prompt = (sessionId, text) => ({ sessionId, prompt: [{ type: 'text', text }] })
  const agent = cast(rig, 'a', [hang])
  const root = rig.model.script('Begin.', [spawn(agent)])
  const first = await connect()
  const { sessionId } = await first.request('session/new', { cwd, mcpServers: [] })
  first.send('session/prompt', prompt(sessionId, 'Begin.'))
  await Promise.all([agent.request(1), root.request(2)])
  await first.host.kill()

  const second = await connect()
  // Recovery would resume the agent if the client opened its conversation first.
  await until('recovery to give the agent up', () => {
    using ledger = new DatabaseSync(rig.home.ledgerPath, { readOnly: true, timeout: 5000 })
    return !ledger.prepare('SELECT 1 FROM agents WHERE active').get()
  })
  await second.request('session/resume', { sessionId, cwd, mcpServers: [] })
  await second.request('session/prompt', prompt(sessionId, 'And now?'))
  expect(root.text).toMatch(
    /status="interrupted" reason="the host went down, and its conversation could not be opened/,
  )
  expect([second.host.alive, second.host.stderr, agent.requests.length]).toEqual([true, '', 1])
})
