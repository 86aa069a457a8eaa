// Windows is played here: `process.platform` says so, and the calls fail as its documentation says that they do.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished, vi } from 'vitest'
import { endTree, OWN_TREE } from '../src/system/processes.ts'
import { project, withWorker, write } from './fence-kit.ts'

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  const symlinkSync = (target, path, type) => {
    if (process.platform === 'win32' && type !== 'junction')
      throw Object.assign(new Error('EPERM: operation not permitted, symlink'), { code: 'EPERM' })
    real.symlinkSync(target, path)
  }
  return { ...real, symlinkSync }
})

function playWindows() {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
}

it('makes a copy of a project with links where none may be made, and counts no stand-in as a change', async () => {
  const files = {
    'docs/a.md': 'a',
    'node_modules/large.node': '\0'.repeat(300_000),
    '.gitignore': 'node_modules',
  }
  const { changes, worker, own } = await withWorker(files, (workspace) => {
    for (const [name, target] of Object.entries({ file: 'docs/a.md', folder: 'docs', broken: 'gone' }))
      fs.symlinkSync(target, join(workspace, name))
    playWindows()
  })
  const read = (path) => fs.readFileSync(join(own, path), 'utf8')
  expect(['file', 'folder/a.md', 'broken'].map(read)).toEqual(['a', 'a', 'gone'])
  expect(fs.readlinkSync(join(own, 'folder'))).toBe(join(own, 'docs'))
  expect(fs.lstatSync(join(own, 'node_modules/large.node')).size).toBe(300_000)
  expect(await changes(worker)).toEqual({ changes: [], leftOut: [] })
  write(own, { file: 'edited' })
  expect(await changes(worker)).toEqual({ changes: [], leftOut: ['file (not a plain file)'] })
})

it('repeats a rename that Windows refuses for a while, and no other', () => {
  const script = `
    import fs from 'node:fs'
    let calls = 0
    fs.rename = (from, to, done) => done(++calls % 3 ? Object.assign(new Error(), { code: 'EPERM' }) : null)
    const { rename } = await import(${JSON.stringify(new URL('../src/system/files.ts', import.meta.url))})
    for (const value of ['win32', 'linux']) {
      Object.defineProperty(process, 'platform', { value })
      console.log(await rename('a', 'b').then(() => 'moved', ({ code }) => code), calls)
    }`
  expect(run(script)).toBe('moved 3\nEPERM 4\n')
})

it('ends what a command has started', async () => {
  const child = spawn('sleep 200 & echo started; wait', { shell: true, ...OWN_TREE })
  await once(child.stdout, 'readable')
  endTree(child)
  // The output ends only when the sleep has let go of it.
  expect(await text(child.stdout)).toBe('started\n')
})

it("has the system's own taskkill end a tree on Windows", async () => {
  const { dir } = project()
  write(dir, { 'System32/taskkill.exe': `#!/bin/sh\necho "$@" > ${dir}/asked\nkill "$2"\n` })
  fs.chmodSync(join(dir, 'System32/taskkill.exe'), 0o755)
  vi.stubEnv('SystemRoot', dir)
  const child = spawn('sleep', ['200'])
  playWindows()
  endTree(child)
  await once(child, 'exit')
  expect(fs.readFileSync(join(dir, 'asked'), 'utf8')).toBe(`/pid ${child.pid} /t /f\n`)
})

it("leaves a host's signals alone", () => {
  const script = `
    await import(${JSON.stringify(new URL('../src/index.ts', import.meta.url))})
    console.log(process.eventNames().filter((name) => /^SIG(?!WINCH)/.test(String(name))).length)`
  expect(run(script)).toBe('0\n')
})

function run(script) {
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })
}
