import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { expect, onTestFinished, test, vi } from 'vitest'
import { REPO } from '../src/pack.ts'
import { ownRig, publicPackages, say } from '../src/vitest/index.ts'
import { FEATURES, PLUGINS } from './features.ts'

test('each plugin has a feature that these tests use', () => {
  expect(Object.keys(FEATURES).sort()).toEqual(PLUGINS.toSorted())
})

test.for(PLUGINS)(
  '%s installs alone from its tarball, for web and headless',
  { timeout: 240_000 },
  async (name) => {
    const rig = await ownRig({ packages: [name] })
    await FEATURES[name](rig)
    expect((await rig.web()).process.stderr).toBe('')
    rig.model.script('Say hello', [say('Hello.')])
    const run = await rig.headless('Say hello')
    expect([await run.exited, run.stdout, run.stderr]).toEqual([0, 'Hello.\n', ''])
  },
)

// pnpm builds a package from git without the tools of the workspace's root.
test.for(publicPackages())('$name depends on the tool that builds it', ({ dir }) => {
  const { scripts, devDependencies } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  expect(Object.keys(devDependencies)).toContain(scripts.prepack)
})

test('a package installs from a git URL once its build is allowed', { timeout: 400_000 }, async () => {
  const rig = await ownRig({ packages: [] })
  // A repository of the files as they are now, committed or not.
  const repository = join(rig.dir, 'muster')
  const { stdout: files } = await execa(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: REPO },
  )
  const { stdout: deleted } = await execa('git', ['ls-files', '-z', '--deleted'], { cwd: REPO })
  for (const file of new Set(files.split('\0')).difference(new Set([...deleted.split('\0'), ''])))
    cpSync(join(REPO, file), join(repository, file))
  const git = (...args) =>
    execa('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: repository,
    })
  await git('init')
  await git('add', '.')
  await git('commit', '--no-gpg-sign', '--no-verify', '-m', 'Snapshot')

  // A user's shell has none of this checkout's tools.
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(REPO))
  vi.stubEnv('PATH', folders.join(delimiter)).stubEnv('NODE_PATH', undefined)
  onTestFinished(() => vi.unstubAllEnvs())

  const url = `git+${pathToFileURL(repository).href}#path:/packages/background-agents`
  const refusal = await rig.home.install('web', [url]).catch(({ message }) => message)
  expect(refusal).toContain('allowBuilds')
  const [, key] = /allowBuilds:\s+(\S.*): true/.exec(refusal)
  const settings = join(rig.home.profileDir('web'), 'pnpm-workspace.yaml')
  writeFileSync(settings, `${readFileSync(settings, 'utf8')}\nallowBuilds:\n  '${key}': true\n`)
  await rig.home.install('web', [url])
  await FEATURES['background-agents'](rig)
})
