import { warn } from '../console.ts'
import type { Step } from '../host/steps.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Core } from './core.ts'
import { awaitMail } from './gate.ts'

/** Rings that brought no mail into the log, after which a root is left alone until more comes. */
const MAX_FUTILE_RINGS = 3

/** A person has spoken, so notices may wake the conversation again. */
export function attend(core: Core, root: string): void {
  if (unlessUnreadable(() => core.store.wakes(root))) core.store.setWakes(root, 0)
}

function countWake(core: Core, root: string): void {
  const wakes = core.store.wakes(root) + 1
  core.store.setWakes(root, wakes)
  if (wakes !== core.kinds.lowest('maxUnattendedWakes')) return
  if (core.host.process.headless)
    warn(`the root was woken ${wakes} times (maxUnattendedWakes), and will read no more notices`)
  const summary = `Woken ${wakes} times with no word from a person. Notices now wait for your next message.`
  const text = `Agents have woken this conversation ${wakes} times with no word from a person. Further notices are kept until a person writes. Tell them where things stand.`
  core.ledger.record(() => core.mail.post(fromMuster(root, text, { alert: true, summary })))
}

/** Decides whether a root makes a model request. A bell alone never costs one. */
export async function admitRoot(core: Core, step: Step): Promise<boolean> {
  const { id } = step.session
  if (step.inputs.some(({ from }) => from === 'person')) attend(core, id)
  if (step.continuing || step.inputs.length > 0) return true
  if (!(await awaitMail(core, step))) return false
  const waking = core.courier.due(id).filter(({ wake }) => wake)
  if (waking.some(({ kind }) => kind !== 'notice')) return true
  if (core.store.wakes(id) >= core.kinds.lowest('maxUnattendedWakes')) {
    core.ledger.record(() => core.mail.hush(id))
    return false
  }
  countWake(core, id)
  return true
}

/** Wakes root conversations that have mail to wake for. */
export function ringRoots(core: Core): (root: string) => Promise<void> {
  const { sessions, events, process } = core.host
  const futile = new Map<string, number>()

  async function ring(root: string): Promise<void> {
    // Not inside the host's own event, and not before it has finished loading the conversation.
    await new Promise(setImmediate)
    // Endings that come together then share one turn, and their rows stand before it.
    await core.courier.gather(root)
    // A running turn takes its mail before it ends.
    if (process.closing || sessions.isRunning(root) || !core.courier.wakes(root)) return
    if (core.trees.around(root)?.root === root && !process.headless) await sessions.open(root)
    if (!sessions.isLoaded(root) || core.trees.isBusyElsewhere(root) || !core.mailboxes.mayRing(root)) return
    const rings = futile.get(root) ?? 0
    futile.set(root, rings + 1)
    core.courier.rows.showArrivals(root)
    if (rings < MAX_FUTILE_RINGS) sessions.ring(root)
  }

  events.mailLogged.on((id) => futile.delete(id))
  events.unloaded.on((id) => futile.delete(id))
  events.loaded.on(({ id, parent }) => parent === undefined && ring(id))
  events.idle.on((id) => sessions.isLoaded(id) && sessions.info(id)?.parent === undefined && ring(id))
  return (root) => {
    futile.delete(root)
    return ring(root)
  }
}
