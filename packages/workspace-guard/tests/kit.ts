import { delegateAndWait, Puppet, until } from '@dsh-muster/tools/vitest'
import { write } from '../../runtime/tests/fence-kit.ts'

export { lines, tree, write } from '../../runtime/tests/fence-kit.ts'

/** Has `parent`, a chat or a puppet, start a worker, and waits for that one's first request. */
export async function hire(rig, parent, description = 'worker', tool = 'subagent') {
  const worker = new Puppet(rig.model)
  await parent.call(tool, { description, prompt: worker.cue })
  await worker.ready()
  return worker
}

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
