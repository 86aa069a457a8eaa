import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bash, call, latch, ownRig, Puppet, say, until } from '@dsh-muster/tools/vitest'
import { expect, it } from 'vitest'
import { chatWith, dismiss, hire, tree, write } from './kit.ts'

const files = (content, prefix = 'f') =>
  Object.fromEntries(Array.from({ length: 150 }, (_, nth) => [`src/${prefix}${1000 + nth}`, content]))

/** Kills the host as soon as a link leads somewhere. From outside, a stalled test could miss the whole merge. */
const TRIPWIRE = `
const { existsSync } = process.getBuiltinModule('node:fs')
export function apply(ctx, { link }) {
  setInterval(() => existsSync(link) && process.kill(process.pid, 'SIGKILL'), 5).unref()
}`

it('rolls back a merge that kill -9 cut short, and can then merge again', async () => {
  const rig = await ownRig({ packages: ['workspace-guard'] })
  const link = join(rig.dir, 'tripwire')
  await rig.install('web')
  rig.home.configure('web', {}, [rig.plugin('tripwire', TRIPWIRE, { link })])
  const before = { ...files('old'), doomed: 'old' }
  const chat = await chatWith(rig, before)
  const worker = await hire(rig, chat)
  await worker.bash('rm doomed')
  write(worker.folder, { ...files('new'), 'added/first': 'new', ...files('new', 'g') })
  await dismiss(chat, worker)

  symlinkSync(join(chat.workspace, 'added/first'), link)
  const asked = latch()
  chat.will(asked.before(call('workspace_merge', { worker: 'worker' })))
  await chat.prompt('Merge.')
  asked.open()
  await until('the host to be killed', () => !chat.host.process.alive)
  rmSync(link)
  expect(tree(chat.workspace)).not.toEqual(tree(worker.folder))
  await chat.host.restart()
  await until('the last step of the rollback', () => existsSync(join(chat.workspace, 'doomed')))
  await chat.call('workspace_changes', { worker: 'worker' })
  expect(tree(chat.workspace)).toEqual(before)
  expect(readdirSync(chat.workspace)).toEqual(['doomed', 'src'])

  await chat.json('workspace_merge', { worker: 'worker' })
  expect(tree(chat.workspace)).toEqual(tree(worker.folder))
})

it('refuses the children that it covers while the ledger is damaged; the root and other children go on', async () => {
  const rig = await ownRig({
    packages: ['workspace-guard'],
    rows: { 'workspace-guard': { presets: [' Standard'] } },
  })
  mkdirSync(dirname(rig.home.ledgerPath), { recursive: true })
  writeFileSync(rig.home.ledgerPath, 'Not a database. '.repeat(100))
  const [covered, other] = [await rig.chat(), await rig.chat({ preset: 'cordis' })]
  for (const chat of [covered, other]) {
    rig.model.script(`For ${chat.id}.`, [bash('touch by-child'), say('Touched.')])
    await chat.call('subagent', { description: 'child', prompt: `For ${chat.id}.` })
  }
  await covered.hears('failed before it finished')
  await other.hears('Touched.')
  expect([tree(covered.workspace), tree(other.workspace)]).toEqual([{}, { 'by-child': '' }])
})

it('keeps a worker to its folder when the guard goes off, and halts it when Muster does', async () => {
  const rig = await ownRig({ packages: ['workspace-guard', 'team-rooms'] })
  const chat = await chatWith(rig, { 'kept.txt': 'k' })
  const worker = await hire(rig, chat)
  rig.home.configure('web', { 'workspace-guard': false })
  await until('a new child to be stock', async () => {
    const child = await hire(rig, chat)
    await dismiss(chat, child)
    return child.folder === ''
  })
  await worker.bash('rm kept.txt')
  expect([tree(chat.workspace), readdirSync(worker.folder)]).toEqual([{ 'kept.txt': 'k' }, []])

  const { session } = await worker.ready()
  rig.home.configure('web', { 'workspace-guard': false, 'team-rooms': false })
  await until('its turn to end', async () =>
    (await chat.history(session)).some(({ type }) => type === 'turn/end'),
  )
})

it('fences the children of a headless run, whose root then merges', async () => {
  const rig = await ownRig({ packages: ['workspace-guard'] })
  const workspace = rig.workspace()
  rig.model.script('Write it.', [bash('touch mine ../escaped'), say('Written.')])
  const lead = rig.model.script('Lead.', [
    call('subagent', { description: 'writer', prompt: 'Write it.', run_in_background: false }),
  ])
  lead.otherwise = ({ news }) =>
    news.includes('Written.') ? call('workspace_merge', { worker: 'writer' }) : say('ok')
  expect(await (await rig.headless('Lead.', workspace)).exited).toBe(0)
  expect(tree(workspace)).toEqual({ mine: '' })
})

it('refuses its children when a Muster of another version was there first', async () => {
  const rig = await ownRig({ packages: ['workspace-guard'] })
  const mount = "globalThis[Symbol.for('dsh-muster.runtime')] = { version: '0.0.0', firstRow: 'older' }"
  const older = rig.plugin('older', `export function apply(ctx) { ${mount}; ctx.provide('older', true) }`)
  await rig.install('web')
  rig.home.configure('web', {}, [older, { id: 'workspace-guard', inject: ['older'] }])
  const chat = await rig.chat()
  const child = new Puppet(rig.model)
  await chat.call('subagent', { description: 'child', prompt: child.cue })
  await chat.hears('failed before it finished')
  expect(child.actor.requests).toEqual([])
  expect(chat.host.process.stderr).toContain('stays off, because older 0.0.0 is loaded')
})

it('takes presets as the page names them, and runs no child unfenced while a name matches none', async () => {
  const rig = await ownRig({
    packages: ['workspace-guard'],
    rows: { 'workspace-guard': { presets: ['Standard mode', 'Standart'] } },
  })
  const [named, other] = [await rig.chat(), await rig.chat({ preset: 'cordis' })]
  expect((await hire(rig, named)).folder).toContain('/muster/work/')
  const refused = new Puppet(rig.model)
  await other.call('subagent', { description: 'child', prompt: refused.cue })
  await other.hears('failed before it finished')
  expect(refused.actor.requests).toEqual([])
  await other.shows('"Standart", and there is none of that name')

  rig.home.configure('web', { 'workspace-guard': { presets: ['All'], unknown: 1 } })
  await other.shows('ignores unknown')
  expect((await hire(rig, other)).folder).toContain('/muster/work/')
})

it('discards and cleans at a word from the person, and by itself after keepDays', async () => {
  const rig = await ownRig({ packages: ['workspace-guard'], rows: { 'workspace-guard': { keepDays: 0 } } })
  const chat = await rig.chat()
  const workers = {}
  for (const name of ['merged', 'dropped', 'later', 'kept']) {
    workers[name] = await hire(rig, chat, name)
    await workers[name].bash(`head -c 2000000 /dev/urandom > ${name}`)
    await dismiss(chat, workers[name])
  }
  const left = () => Object.keys(workers).filter((name) => existsSync(workers[name].folder))
  await chat.json('workspace_merge', { worker: 'merged' })
  expect(await chat.command('/agents discard Dropped')).toBe('Discarded 1 change of dropped.')
  expect(await chat.command('/agents clean')).toMatch(
    /^Removed the copies of 2 workers, and freed 6 MB.\nKept, .*\/kept, .*\/later$/,
  )
  expect(await chat.json('workspace_merge', { worker: 'later', discard: true })).toEqual({ discarded: 1 })
  expect(left()).toEqual(['later', 'kept'])
  await chat.host.restart()
  await expect.poll(left).toEqual(['kept'])
})
