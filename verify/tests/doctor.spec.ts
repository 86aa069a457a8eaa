import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { currentDsh, tarballOf } from '@dsh-muster/tools'
import { afterAll, expect, test } from 'vitest'

const temp = mkdtempSync(join(tmpdir(), 'doctor-temp-'))
afterAll(() => rmSync(temp, { recursive: true }))

const doctor = (...args) =>
  spawnSync(process.execPath, [join(import.meta.dirname, '../lib/muster-verify.js'), 'doctor', ...args], {
    encoding: 'utf8',
    // Left to the host, either mode would fail a trial.
    env: { ...process.env, TMPDIR: temp, DSH_PERMISSION_MODE: 'read-only', DSH_TOOLS_MODE: 'code' },
  })
const packages = dirname(tarballOf('verify'))

/** The host as a user has it. One that cannot boot at all without a patch gets a command that adds it. */
function bootableDsh() {
  const { bin, mends } = currentDsh()
  const [patch] = mends('headless')
  if (!patch) return bin
  const command = join(temp, 'mended.sh')
  const script = `#!/bin/sh
    if [ "$1" = --profile ]; then profile=$2; shift 2; set -- --profile "$profile" --patch '${patch}' "$@"; fi
    exec '${process.execPath}' '${bin}' "$@"`
  writeFileSync(command, script, { mode: 0o755 })
  return command
}

test('doctor starts, steers, fences and resumes an agent on the real host', { timeout: 300_000 }, () => {
  const { status, stdout } = doctor('--json', '--dsh', bootableDsh(), '--packages', packages)
  const { trials, problems } = JSON.parse(stdout)
  expect(problems).toEqual([])
  expect(trials.map(({ works }) => works)).toEqual(Array(10).fill(true))
  expect(status).toBe(0)
  expect(readdirSync(temp).filter((name) => /^(dsh|muster)-/.test(name))).toEqual([])
})

test('doctor says so when there is no dsh to try', () => {
  const { status, stdout } = doctor('--dsh', 'no-such-dsh', '--packages', packages)
  expect(stdout).toContain('Name the command with --dsh')
  expect(status).toBe(2)
})
