import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cast } from '../../presets/group-work/tests/helpers.ts'
import { commitAll, dismiss, git, hire, tree, write } from '../../packages/workspace-guard/tests/kit.ts'
import { hasLastRelease, LAST_RELEASE, lastReleaseTarballs } from '../src/last-release.ts'
import { hang, ownRig, say, tarballOf } from '../src/vitest/index.ts'

const PACKAGES = ['background-agents', 'delegations', 'team-rooms', 'group-work', 'root-planner']

/** Has the last release do some of everything, and leave some of it unfinished. */
async function work(rig) {
  const plain = await rig.chat()
  rig.model.script('Count the files.', [say('There are 3.'), say('Still 3.')])
  await plain.json('background_agent', { task: 'Count the files.', label: 'counter' })
  await plain.hears('There are 3.')
  rig.model.script('Where is the parser?', [say('In src/parse.ts.')])
  const delegation = await plain.json('delegate', { prompt: 'Where is the parser?', agent: 'explore' })
  await plain.hears('<task-notification')

  const guest = await rig.chat()
  await guest.call('glob', { pattern: '*' })
  await plain.command('/room create launch')
  await guest.command('/room join launch as guest')
  await plain.command('/room send Welcome.')
  await guest.hears('Welcome.')
  await plain.json('room_create_task', { room_id: 'launch', title: 'Write the copy' })

  const chair = await rig.chat({ preset: 'group-work' })
  const group = cast(rig, { writer: [say('A first draft.')] })
  await chair.json('room_open', group.plan)
  await chair.hears('A first draft.')
  await chair.json('room_task_create', { subject: 'Polish the draft' })
  await chair.idle()
  await chair.command('/agents-group-work pause')

  const planner = await rig.chat({ preset: 'root-planner' })
  write(planner.workspace, { 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n' })
  commitAll(planner.workspace)
  for (const [name, command] of [
    ['landed', 'echo landed >> a.txt'],
    ['waiting', 'echo waiting >> b.txt; rm c.txt; echo new > d.txt'],
  ]) {
    const worker = await hire(rig, planner, name)
    await worker.call('workspace_checkout', { paths: ['.'] })
    await worker.bash(command)
    await dismiss(planner, worker)
  }
  await planner.call('workspace_merge', { worker: 'landed' })

  const cutOff = rig.model.script('Take your time.', [hang, say('Finished after the upgrade.')])
  await plain.json('background_agent', { task: 'Take your time.', label: 'slow' })
  await cutOff.request(1)
  for (const chat of [plain, guest, chair, planner]) await chat.idle()
  return { plain, guest, chair, planner, delegation, writer: group.writer }
}

test(`a home and a workspace that ${LAST_RELEASE} wrote open whole`, async ({ skip }) => {
  skip(!(await hasLastRelease()), "the repository's history is missing")
  const rig = await ownRig({ packages: [] })
  await rig.install('web')
  await rig.home.install('web', await lastReleaseTarballs(PACKAGES))
  const { plain, guest, chair, planner, delegation, writer } = await work(rig)
  const files = () => ['a.txt', 'b.txt', 'c.txt', 'd.txt'].map((name) => tree(planner.workspace)[name])
  expect(existsSync(join(planner.workspace, '_agents/waiting/d.txt'))).toBe(true)

  await plain.host.process.kill()
  await rig.home.install('web', PACKAGES.map(tarballOf))
  await plain.host.restart()

  await plain.hears('Finished after the upgrade.')
  expect(await plain.json('bg_result', { agent_id: 'counter' })).toMatchObject({
    status: 'done',
    text: 'There are 3.',
  })
  await plain.json('bg_message', { agent_id: 'counter', message: 'Again.' })
  await plain.hears('Still 3.')
  expect(await plain.call('delegation_read', { id: delegation.id })).toContain('In src/parse.ts.')

  expect(await guest.call('room_read', { room_id: 'launch', since: 0 })).toContain('Welcome.')
  expect(await guest.call('room_list_tasks', { room_id: 'launch' })).toContain('Write the copy')
  expect(await chair.command('/agents-group-work status')).toMatch(/paused[^]*Polish the draft/)
  await chair.command('/agents-group-work resume')
  await chair.call('room_send', { to: 'writer', message: 'Go on.' })
  expect((await writer.hears('Go on.')).text).toContain('A first draft.')

  expect(files()).toEqual(['a\nlanded\n', 'b\n', 'c\n', undefined])
  await planner.call('workspace_merge', { worker: 'landed', undo: true })
  await planner.call('workspace_merge', { worker: 'waiting' })
  expect(files()).toEqual(['a\n', 'b\nwaiting\n', undefined, 'new\n'])
  expect(existsSync(join(planner.workspace, '_agents'))).toBe(false)
  expect(git(planner.workspace, 'status', '--porcelain')).toMatch(/^ ?M b.txt\n D c.txt\n\?\? d.txt\s*$/)
  expect(plain.host.process.stderr).toBe('')
})
