import { detach } from '../console.ts'
import { messageOf } from '../errors.ts'
import { fromMuster } from '../mail/letter.ts'
import { frame, listOf, plural } from '../text.ts'
import { type Core, together } from './core.ts'
import { end, move } from './lifecycle.ts'
import { noticeTo } from './notices.ts'
import { abandonCalls } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import { hoursAgo } from './settings.ts'
import type { Ownership } from './store.ts'
import type { Tree } from './tree.ts'

type Ring = (id: string) => Promise<void>

const MAX_CRASHES = 3

const BOOT_PATIENCE_MS = 600_000
const RESTART = 'restart'
const CARRY_ON =
  'The host went down while you were working. The outcome of your last tool call is unknown: check what it did before you repeat it. Then carry on with your task.'

/** Why a root could not be opened, for as long as its agents are being taken up. */
const unopened = new Map<string, string>()

/** Why an agent that went down with its host stays down, if it does. */
function whyNotResumed(core: Core, agent: AgentRecord, from: Ownership): string | undefined {
  const { process } = core.host
  const { resumeAfterRestart, resumeWithinHours } = core.kinds.of(agent).settings
  if (!agent.governed || agent.oneShot) return 'the host went down under it'
  if (process.headless || from.profile !== process.profile) return 'the run that started it has ended'
  if (!core.kinds.loaded.some(({ row }) => row === agent.row))
    return `it was cut off, and the row ${agent.row} is not loaded`
  if (!resumeAfterRestart) return 'the host went down, and resumeAfterRestart is off'
  const lastSign = core.trees.of(agent).records.reduce((last, { activeAt }) => Math.max(last, activeAt), 0)
  if (lastSign < hoursAgo(resumeWithinHours))
    return `the host went down more than ${plural(resumeWithinHours, 'hour')} ago`
  const cause = unopened.get(agent.root)
  return cause && `the host went down, and its conversation could not be opened again: ${cause}`
}

const isMidTurn = ({ stepped, standing }: AgentRecord): boolean => stepped && !standing

/** Tells an agent that was cut off in a turn what happened; it reads this whenever it next runs. */
function tellOfCutOff(core: Core, agent: AgentRecord): void {
  if (!isMidTurn(agent) || agent.oneShot) return
  const manner = { alert: true, key: RESTART, wake: true, summary: 'The host restarted.' }
  core.ledger.record(() => core.mail.post(fromMuster(agent.id, CARRY_ON, manner)))
}

function tellParents(core: Core, root: string, resumed: AgentRecord[]): void {
  for (const [parent, agents] of Map.groupBy(resumed, (agent) => agent.parent)) {
    const names = listOf(
      agents.map(({ name }) => JSON.stringify(name)),
      20,
    )
    const body = frame(
      'muster-notice',
      {},
      `The host restarted. These agents carry on by themselves, and you will hear how they end: ${names}.`,
    )
    const wake = parent === root && agents.some((agent) => !core.kinds.of(agent).notice)
    const draft = noticeTo(
      core,
      parent,
      { summary: `The host restarted. Carrying on: ${names}`, body, wake },
      `${RESTART}:agents`,
    )
    core.ledger.record(() => core.mail.post(draft))
  }
}

/** Decides the fate of the agents that a tree's last owner left at work. */
function recover(core: Core, tree: Tree, from: Ownership): void {
  const verdicts = tree.active
    .sort((a, b) => Number(b.status === 'running') - Number(a.status === 'running'))
    .map((agent) => ({ agent, why: whyNotResumed(core, agent, from) }))
  const resumed: AgentRecord[] = []
  together(core, tree, () => {
    for (const { agent, why } of verdicts) {
      // The time that the host was down is not time worked.
      if (agent.status !== 'queued') agent.workedMs += Math.max(0, agent.activeAt - agent.since)
      agent.history.push([agent.activeAt, 'interrupted'])
      agent.since = Date.now()
      if (agent.status === 'running' || (agent.status === 'waiting' && isMidTurn(agent))) agent.crashes++
      abandonCalls(agent.tally)
      tellOfCutOff(core, agent)
      if (why) end(core, agent, 'interrupted', why, { wake: (to) => to !== tree.root })
      else if (agent.crashes >= MAX_CRASHES)
        end(core, agent, 'interrupted', `it went down with the host ${MAX_CRASHES} times running`)
      else {
        resumed.push(agent)
        if (agent.status === 'waiting' && !isMidTurn(agent)) move(core, agent, 'waiting', agent.reason)
        else move(core, agent, 'queued')
      }
    }
    tellParents(core, tree.root, resumed)
  })
}

/** Ends every agent at work as `interrupted`, and sees that nothing wakes at the next start. */
export function interruptAll(core: Core, reason: string): void {
  for (const tree of core.trees.held) {
    together(core, tree, () => {
      for (const agent of tree.active) {
        end(core, agent, 'interrupted', reason, { wake: () => false })
      }
      core.ledger.record(() =>
        [tree.root, ...tree.records.map(({ id }) => id)].forEach((id) => core.mail.hush(id)),
      )
    })
  }
}

async function resumeTree(core: Core, root: string, ring: Ring): Promise<void> {
  const { profile } = core.host.process
  core.presence.announce()
  // Two hosts of one profile may boot together. Only one finds the tree unowned.
  const mine = await core.ledger.write(() => {
    if (core.trees.isOwnedElsewhere(root)) return false
    core.store.claim(root, { owner: core.presence.id, profile })
    return true
  }, BOOT_PATIENCE_MS)
  if (!mine || core.host.process.closing) return
  const resumes = core.kinds.loaded.every(({ settings }) => settings.resumeAfterRestart)
  if (resumes)
    await core.host.sessions.open(root).catch((cause: unknown) => unopened.set(root, messageOf(cause)))
  const { records } = core.trees.hold(root)
  if (!resumes || unopened.delete(root)) return
  for (const id of [root, ...records.map((agent) => agent.id)])
    if (core.courier.wakes(id)) detach('a wake', () => ring(id))
}

/** Takes up what this profile was doing when its host went down. A headless run starts afresh. */
export function recoverAgents(core: Core, ring: Ring): void {
  const { process } = core.host
  core.trees.taken.on((tree, from) => recover(core, tree, from))
  process.interrupted.on(() => interruptAll(core, 'the host was stopped with Ctrl-C'))
  detach('recovery', async () => {
    await process.booted()
    if (process.headless || process.closing) return
    const mailSince = hoursAgo(core.kinds.lowest('resumeWithinHours'))
    const roots = await core.ledger.patiently(
      () =>
        core.store.unfinishedRoots(
          process.profile,
          mailSince,
          core.kinds.loaded.flatMap((kind) => kind.unfinishedRoots?.() ?? []),
        ),
      BOOT_PATIENCE_MS,
    )
    for (const root of roots) detach(`the recovery of ${root}`, () => resumeTree(core, root, ring))
  })
}
