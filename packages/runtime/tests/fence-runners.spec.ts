import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it, vi } from 'vitest'
import { withOwnMktemp } from '../src/host/confine/mktemp.ts'
import { confineTo, isAirtight } from '../src/host/confine/runners.ts'
import { project, write } from './fence-kit.ts'

// Neither macOS nor Windows can be run here. These are the shapes of their command lines in DSH's source.
const runner = (head, enforcement) => (argv, policy) => ({
  argv: [...head(policy), '--', ...argv],
  enforcement,
  denialSignatures: [],
  runnerFailureRules: [],
})

function scopeIn(name) {
  const { dir, workspace } = project()
  vi.stubEnv('DSH_HOME', dir)
  const root = join(dir, name)
  const originals = [{ path: workspace, kept: [join(workspace, 'node_modules')] }]
  const copy = { root, originals, objectLinks: join(dir, 'objects'), environment: {} }
  const scope = { readable: [], copy, grant: { scratch: join(dir, 'tmp'), caches: join(dir, 'caches') } }
  return { dir, workspace, scope, policy: { mode: 'workspace-write', workspaceRoot: root } }
}

it("grants Seatbelt the copy alone, hides the original, and ends the command's process group", async () => {
  const { dir, workspace, scope, policy } = scopeIn('a "quoted" name')
  const program = join(dir, 'sandbox-exec')
  write(dir, { 'sandbox-exec': `#!/bin/sh\nprintf %s "$2" > ${dir}/profile\nshift 3\nexec "$@"\n` })
  chmodSync(program, 0o755)
  const seatbelt = runner(({ mode }) => [program, '-p', `(${mode})`], 'full')
  const [command, ...args] = confineTo(
    scope,
    seatbelt,
    ['sh', '-c', 'sleep 200 & echo "$TMPDIR"; exit 7'],
    policy,
    () => {},
  ).argv
  const child = spawn(command, args, { detached: true })
  // The output ends only when the sleep has let go of it.
  expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([
    `${scope.grant.scratch}\n`,
    [7, null],
  ])
  expect(readFileSync(join(dir, 'profile'), 'utf8')).toBe(
    [
      '(read-only)',
      ...[scope.copy.root, scope.grant.caches, scope.grant.scratch].map(
        (path) => `(allow file-write* (subpath ${JSON.stringify(path)}))`,
      ),
      '(allow file-write-data (literal "/private/var/tmp") (literal "/private/tmp"))',
      '(allow file-write* (regex #"^/private(/var)?/tmp/sh-thd[-.0-9A-Za-z]*$"))',
      `(deny file-read-data (subpath "${workspace}"))`,
      `(allow file-read-data (subpath "${workspace}/node_modules"))`,
    ].join(' '),
  )
})

it.each([
  ['', 'tmp'],
  ['-d', 'tmp'],
  ['-q -t "a b"', 'a b'],
  ['-dt build', 'build'],
  ['"$TMPDIR/own.XXXXXXXXXX"', 'own'],
])('keeps `mktemp %s` in TMPDIR under Seatbelt', (flags, prefix) => {
  const { dir } = scopeIn('first')
  const [file, ...args] = withOwnMktemp(['sh', '-c', `mktemp ${flags}`])
  const made = execFileSync(file, args, { env: { ...process.env, TMPDIR: dir }, encoding: 'utf8' }).trim()
  expect(made).toMatch(new RegExp(`^${dir}/${prefix}\\.\\w{10}$`))
  expect(statSync(made).isDirectory()).toBe(flags.startsWith('-d'))
})

it("gives Windows's runner the folder as its workspace, and counts it as partial", async () => {
  const { workspace, scope, policy } = scopeIn('first')
  const acl = runner(
    ({ mode, workspaceRoot }) => ['node', 'runner.js', '--workspace', workspaceRoot, '--mode', mode],
    'partial',
  )
  expect(confineTo(scope, acl, ['pwsh'], policy, () => {}).argv.slice(2)).toEqual([
    '--workspace',
    scope.copy.root,
    '--mode',
    'workspace-write',
    '--',
    'pwsh',
  ])
  expect(await isAirtight(acl, workspace)).toBe(false)
})
