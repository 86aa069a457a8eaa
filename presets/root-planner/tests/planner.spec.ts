import {
  bash,
  call,
  isBefore,
  latch,
  Puppet,
  REPORT_TOOL,
  say,
  sharedRig,
  until,
} from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { chatWith, dismiss, hire, tree } from '../../../packages/workspace-guard/tests/kit.ts'

const preset = 'root-planner'
const editor = { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }
// With background agents, whose own cap of 4 must not apply to these workers.
const rig = await sharedRig({ packages: [preset, 'background-agents'], patch: [editor] })
beforeAll(() => rig.web())

const LEAF = [
  'bash',
  'edit',
  'glob',
  'grep',
  'read',
  'read_image',
  ...(REPORT_TOOL === 'report' ? ['report'] : []),
  'send_message',
  'skill',
  ...(isBefore('0.1.5') ? [] : ['web_fetch']),
  'web_search',
  'workspace_checkout',
  'write',
]
const MIDDLE = [
  ...LEAF,
  'interrupt_agent',
  'list_agents',
  'subagent',
  'workspace_changes',
  'workspace_merge',
].toSorted()

// First, while the restart has no other test's workers to resume.
it('carries on with a worker after kill -9, in the same folder and fence', async () => {
  const chat = await rig.chat({ preset })
  const worker = await hire(rig, chat, 'survivor')
  await worker.bash('touch before')
  worker.forget()
  await chat.host.restart()
  expect(await worker.bash('touch after ../escaped')).toContain('You may write only inside')
  expect((await worker.ready()).tools).toEqual(MIDDLE)
  expect(await dismiss(chat, worker)).toContain('to be merged: "after", "before"')
})

it('is in the selector, and leaves other presets alone', async () => {
  const chat = await rig.chat()
  expect((await chat.host.api.presets()).presets).toContainEqual(
    expect.objectContaining({ id: preset, name: 'Root Planner' }),
  )
  const child = await hire(rig, chat)
  await child.bash('touch by-child')
  expect(tree(chat.workspace)).toEqual({ 'by-child': '' })
  expect(child.actor.requests[0].tools).not.toContain('workspace_checkout')
})

it('holds workers to the allow list at every depth', async () => {
  const chat = await rig.chat({ preset })
  const child = await hire(rig, chat, 'child')
  const grandchild = await hire(rig, child, 'grandchild')
  const requests = [chat.requests[0], await child.ready(), await grandchild.ready()]
  expect(requests.slice(1).map(({ tools }) => tools)).toEqual([MIDDLE, LEAF])
  for (const [depth, { schemas, system, text }] of requests.entries()) {
    expect(schemas.find(({ name }) => name === 'bash').parameters.properties).not.toHaveProperty(
      'run_in_background',
    )
    expect(system).toContain('You have one of two roles')
    expect(text.includes('You are a delegated subagent')).toBe(depth > 0)
  }
  expect(await child.call('str_replace_editor', { command: 'view', path: chat.workspace })).toContain(
    'not available',
  )
  expect(await grandchild.call('subagent', { description: 'deeper', prompt: 'Too deep.' })).toContain(
    'depth limit',
  )
})

it('holds the depth for agents that are started another way', async () => {
  const chat = await rig.chat({ preset })
  const [first, second] = [new Puppet(rig.model), new Puppet(rig.model)]
  await chat.json('background_agent', { task: first.cue, max_depth: 9 })
  await first.call('background_agent', { task: second.cue })
  for (const tool of ['background_agent', 'subagent']) {
    expect(await second.call(tool, { task: 'x', description: 'x', prompt: 'x' })).toContain('depth limit')
  }
  expect(await second.bash('touch ../x')).toContain('You may write only inside')
})

it("brings a grandchild's work to the root in two merges, with receipts read from the disk", async () => {
  const chat = await chatWith(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n' }, preset)
  const child = await hire(rig, chat, 'child')
  const grandchild = await hire(rig, child, 'grandchild')
  await grandchild.bash('echo more >> a.txt; rm b.txt; echo c > c.txt')
  await child.finish('Waiting.')
  await chat.sees('child', 'waiting')
  expect(await chat.call('workspace_merge', { worker: 'child' })).toContain('[still-running]')
  await grandchild.finish('I changed a.txt.')
  const files = '"a.txt", "b.txt (deleted)", "c.txt"\n'
  expect((await child.ready()).news).toContain(`Files changed in its copy, to be merged: ${files}`)
  await child.call('workspace_merge', { worker: 'grandchild' })
  expect(await dismiss(chat, child)).toContain(`Files changed in its copy, to be merged: ${files}`)
  await chat.json('workspace_merge', { worker: 'child' })
  expect(tree(chat.workspace)).toEqual({ 'a.txt': 'a\nmore\n', 'c.txt': 'c\n' })
})

it('gives a receipt for each worker that the root waits for in its call', async ({ skip }) => {
  skip(!isBefore('0.2.1'), 'from 0.2.1 subagent always returns at once')
  const chat = await rig.chat({ preset })
  const calls = ['one', 'two'].map((name) => {
    rig.model.script(`Make ${name}.`, [bash(`touch ${name}.txt`), say('Made.')])
    return {
      name: 'subagent',
      args: { description: name, prompt: `Make ${name}.`, run_in_background: false },
    }
  })
  expect(await chat.callAll(calls)).toEqual(['Made.', 'Made.'])
  for (const name of ['one', 'two']) {
    expect(chat.text).toMatch(
      new RegExp(`agent="${name}".*\n.*\nFiles changed in its copy, to be merged: "${name}.txt"`),
    )
  }
})

it('pauses a worker that repeats itself', async () => {
  const chat = await rig.chat({ preset })
  rig.model.script('Go round.', () => call('glob', { pattern: '*' }))
  await chat.call('subagent', { description: 'loop', prompt: 'Go round.' })
  expect((await chat.hears('status="paused"')).news).toContain('agent="loop"')
})

it('runs 12 children and their 12 children through a cap of 8', async () => {
  const chat = await rig.chat({ preset })
  const full = latch()
  const load = { now: 0, most: 0 }
  const counted = (move) => async (request) => {
    load.most = Math.max(load.most, ++load.now)
    if (load.now === 8) setTimeout(full.open, 300)
    return Promise.resolve(full.before(move)(request)).finally(() => load.now--)
  }
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1)
  const family = numbers.map((nth) => {
    const deeper = call('subagent', { description: 'deeper', prompt: 'Depth three.' })
    const grandchild = rig.model.script(`Leaf ${nth}.`, [deeper, say(`Leaf result ${nth}.`)].map(counted))
    // Half of them wait inside the call, and half end their turn.
    const start = call('subagent', {
      description: `leaf ${nth}`,
      prompt: `Leaf ${nth}.`,
      run_in_background: nth % 2 === 0,
    })
    const child = rig.model.script(`Branch ${nth}.`, [counted(start)])
    child.otherwise = counted(({ text }) =>
      say(text.includes(`Leaf result ${nth}.`) ? `Branch result ${nth}.` : 'Waiting.'),
    )
    return { child, grandchild }
  })
  const third = rig.model.script('Depth three.')
  const started = await chat.callAll(
    numbers.map((nth) => ({
      name: 'subagent',
      args: { description: `branch ${nth}`, prompt: `Branch ${nth}.` },
    })),
  )
  await until('all results', () => numbers.every((nth) => chat.text.includes(`Branch result ${nth}.`)))

  expect(started.filter((result) => result.startsWith('started'))).toHaveLength(12)
  expect(chat.text.match(/status="\w+"/g)).toEqual(numbers.map(() => 'status="done"'))
  expect(family.filter(({ child }) => child.text.includes('Error'))).toEqual([])
  expect(family.every(({ grandchild }) => grandchild.text.includes('depth limit'))).toBe(true)
  expect([load.most, third.requests.length]).toEqual([8, 0])
})

it('says of a worker that has to wait for a slot that it is queued', async () => {
  const chat = await rig.chat({ preset })
  const workers = Array.from({ length: 9 }, () => new Puppet(rig.model))
  const answers = []
  for (const [nth, { cue }] of workers.entries())
    answers.push(await chat.call('subagent', { description: `w${nth}`, prompt: cue }))
  expect(answers.map((text) => text.includes('It is queued'))).toEqual([...Array(8).fill(false), true])
  await chat.sees('w8', 'queued')
  await chat.command('/agents stop all')
})

it('tells a worker its role and its folder in the first request after a compaction', async () => {
  const chat = await rig.chat({ preset })
  const worker = await hire(rig, chat)
  await worker.reply(bash('true', { text: 'Thinking. '.repeat(500) }))
  await worker.bash('true # again')
  await worker.reply({ status: 400, text: "This model's maximum context length is 1000 tokens." })
  const { text } = await worker.ready()
  expect(text).toContain('Earlier work was summarised.')
  expect(text).toContain('You are a delegated subagent')
  expect(text).toContain(`Your own folder is ${JSON.stringify(worker.folder)}`)
  await dismiss(chat, worker)
})

it('is stock but for its receipts with the guard disabled, and leaves the selector with its row', async () => {
  const chat = await chatWith(rig, { 'kept.txt': 'k' }, preset)
  rig.home.configure('web', { 'root-planner-guard': false }, [editor])
  await until('the guard to go', async () => {
    const probe = await hire(rig, await rig.chat({ preset }))
    await probe.finish()
    return probe.folder === ''
  })
  const worker = await hire(rig, chat)
  await worker.bash('echo x > by-shell.txt')
  expect(await chat.sees('worker', 'running')).toContain('not fenced')
  expect(await dismiss(chat, worker)).toMatch(
    /was not fenced[^]*changed while it ran, by anyone: "by-shell.txt"/,
  )
  expect((await chat.json('list_agents')).agents).toMatchObject([{ fence: 'not fenced' }])
  expect([worker.folder, tree(chat.workspace)]).toEqual(['', { 'kept.txt': 'k', 'by-shell.txt': 'x\n' }])

  rig.home.configure('web', { [preset]: false }, [editor])
  await expect.poll(async () => JSON.stringify(await chat.host.api.presets())).not.toContain(preset)
})
