import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import semver from 'semver'
import { expect, onTestFinished, test } from 'vitest'
import { askedRelease, RELEASES } from '../src/dsh/releases.ts'
import { publicPackages, REPO } from '../src/pack.ts'

test.for(publicPackages().filter(({ isDshPlugin }) => isDshPlugin))(
  '$name admits each release of DSH up to 0.2.3',
  ({ tarball }) => {
    const { engines, peerDependencies = {} } = JSON.parse(
      execFileSync('tar', ['-xzOf', tarball, 'package/package.json'], { encoding: 'utf8' }),
    )
    const peers = Object.entries(peerDependencies).filter(([name]) => name.startsWith('@deepseek-ai/dsh'))
    const admitted = [...RELEASES, '0.1.1-rc.2', '0.1.7', '0.2.2-rc.1', '0.2.3-alpha.2']
    for (const range of [engines.dsh, ...peers.map(([, each]) => each)]) {
      const tried = ['0.1.0-rc.7', ...admitted, '0.2.4-alpha.1']
      expect(tried.filter((version) => semver.satisfies(version, range))).toEqual(admitted)
    }
  },
)

test('MUSTER_HOST takes a part of a version, and refuses what names none or several', () => {
  expect([' RC.8', '0.1.5', '0.2.1-rc.2', ''].map((typed) => askedRelease(typed))).toEqual([
    '0.1.0-rc.8',
    '0.1.5-rc.1',
    '0.2.1-rc.2',
    undefined,
  ])
  for (const typed of ['0.1', 'latest']) expect(() => askedRelease(typed)).toThrow('Choose one of 0.2.1-rc.2')
})

/** Which home and release `npm start` picks where no wheel is installed and none can be. */
function keptHomeWith(logs) {
  const base = mkdtempSync(join(tmpdir(), 'kept-'))
  onTestFinished(() => rmSync(base, { recursive: true }))
  for (const log of logs) {
    mkdirSync(join(base, 'home/sessions/project/id'), { recursive: true })
    writeFileSync(join(base, 'home/sessions/project/id', log), '')
  }
  const script = `console.error = console.log
    const { keptHome } = await import('./tools/src/demo/kept-home.ts')
    const { dir } = await keptHome(${JSON.stringify(base)})
    console.log(dir.slice(${base.length + 1}), process.env.MUSTER_HOST)`
  const env = { HOME: base, XDG_CACHE_HOME: base, PATH: '' }
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: REPO,
    env,
    encoding: 'utf8',
  })
}

test('a machine without Python says so and uses the release from npm', () => {
  expect(keptHomeWith([])).toMatch(
    /0.2.1-rc.2 cannot be installed here[^]*Using DSH 0.1.0-rc.8.\nhome 0.1.0-rc.8\n$/,
  )
})

test('a home with conversations stays on the release that wrote them, and no other release touches it', () => {
  const old = keptHomeWith(['session.jsonl.zstd'])
  expect(old).toMatch(/stay on DSH 0.1.0-rc.8[^]*\nhome 0.1.0-rc.8\n$/)
  expect(old).not.toContain('Installing')
  expect(keptHomeWith(['session.v4.jsonl.zstd'])).toMatch(/\nhome-0.1.0-rc.8 0.1.0-rc.8\n$/)
})
