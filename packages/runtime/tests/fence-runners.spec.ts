import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { confineTo, isAirtight } from '../src/host/confine/runners.ts'
import { personMerges, write } from './fence-kit.ts'

// Neither macOS nor Windows can be run here. These are the shapes of their command lines in DSH's source.
const runner = (head, enforcement) => (argv, policy) => ({
  argv: [...head(policy), '--', ...argv],
  enforcement,
  denialSignatures: [],
  runnerFailureRules: [],
})

async function penIn(name) {
  const { dir, workspace } = await personMerges()
  const folder = join(workspace, '_agents', name)
  const scope = { workspace, folder, scratch: join(folder, '.muster-tmp'), writable: true }
  return { dir, scope, policy: { mode: 'workspace-write', workspaceRoot: folder } }
}

it("grants Seatbelt the folder alone, and ends the command's process group", async () => {
  const { dir, scope, policy } = await penIn('a "quoted" name')
  const program = join(dir, 'sandbox-exec')
  write(dir, { 'sandbox-exec': `#!/bin/sh\nprintf %s "$2" > ${dir}/profile\nshift 3\nexec "$@"\n` })
  chmodSync(program, 0o755)
  const seatbelt = runner(({ mode }) => [program, '-p', `(${mode})`], 'full')
  const [command, ...args] = confineTo(
    scope,
    seatbelt,
    ['sh', '-c', 'sleep 200 & echo "$TMPDIR"; exit 7'],
    policy,
  ).argv
  const child = spawn(command, args, { detached: true })
  // The output ends only when the sleep has let go of it.
  expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([
    `${scope.scratch}\n`,
    [7, null],
  ])
  expect(readFileSync(join(dir, 'profile'), 'utf8')).toBe(
    `(read-only) (allow file-write* (subpath ${JSON.stringify(scope.folder)}))`,
  )
})

it("gives Windows's runner the folder as its workspace, and counts it as partial", async () => {
  const { scope, policy } = await penIn('first')
  const acl = runner(
    ({ mode, workspaceRoot }) => ['node', 'runner.js', '--workspace', workspaceRoot, '--mode', mode],
    'partial',
  )
  expect(confineTo(scope, acl, ['pwsh'], policy).argv.slice(2)).toEqual([
    '--workspace',
    scope.folder,
    '--mode',
    'workspace-write',
    '--',
    'pwsh',
  ])
  expect(await isAirtight(acl, scope.workspace)).toBe(false)
})
