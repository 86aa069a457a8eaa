import { spawnSync } from 'node:child_process'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll } from 'vitest'
import { delegateAndWait, isBefore, Puppet, until } from '@dsh-muster/tools/vitest'
import { write } from '../../runtime/tests/fence-kit.ts'

export { commitAll, git, lines, tree, write } from '../../runtime/tests/fence-kit.ts'

export { hire } from '@dsh-muster/tools/vitest'

/** As `hire`, with a parent that waits inside its call. */
export async function hireInForeground(rig, chat, description) {
  const worker = new Puppet(rig.model)
  chat.will({ calls: [delegateAndWait(description, worker.cue)] })
  await chat.prompt('Delegate and wait.')
  await worker.ready()
  return worker
}

/** Ends the worker's turn, and waits until its parent has heard of it. */
export async function dismiss(chat, worker) {
  const result = `Result ${crypto.randomUUID()}`
  await worker.finish(result)
  const { news } = await chat.hears(result)
  await chat.idle()
  return news
}

export async function chatWith(rig, files, preset?) {
  const chat = await rig.chat({ preset })
  write(chat.workspace, files)
  return chat
}

/** Starts a writer that tries to outlive its call, and waits for its first line. */
export const LINGERER = `setsid nohup sh -c 'for i in $(seq 3000); do echo x >> beat; sleep 0.02; done' >/dev/null 2>&1 &
until [ -s beat ]; do sleep 0.01; done`

/** Resolves once `size` has stood still for many beats; fails if it never does. */
export async function standsStill(size) {
  let [last, since] = [size(), Date.now()]
  const isStill = () => {
    if (size() !== last) [last, since] = [size(), Date.now()]
    return Date.now() - since > 400
  }
  return until('the writer to end', isStill, 10_000)
}

/** The sandboxes, each with the environment that makes the host choose it. */
export function sandboxes() {
  // The host falls back on Landlock when its trial run of bubblewrap fails.
  const shadow = mkdtempSync(join(tmpdir(), 'no-bwrap-'))
  write(shadow, { bwrap: '#!/bin/sh\nexit 1\n' })
  chmodSync(join(shadow, 'bwrap'), 0o755)
  afterAll(() => rmSync(shadow, { recursive: true }))

  return [
    {
      runner: 'bubblewrap',
      env: {},
      present:
        spawnSync('bwrap', ['--ro-bind', '/', '/', '--proc', '/proc', '--unshare-pid', 'true']).status === 0,
    },
    {
      runner: 'Landlock',
      env: { PATH: shadow + delimiter + process.env.PATH },
      // The wheels have no Landlock launcher. The call is landlock_create_ruleset, asked for its version.
      present: isBefore('0.1.5') && spawnSync('perl', ['-e', 'exit(syscall(444, 0, 0, 1) < 3)']).status === 0,
    },
  ]
}
