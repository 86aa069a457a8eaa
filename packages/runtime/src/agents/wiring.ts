// Puts the units of agents/ together, and gives each what it needs.
import { detach } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Mail } from '../mail/mail.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Reason } from '../phrases/reasons.ts'
import { Topic } from '../topic.ts'
import { Adoption } from './adoption.ts'
import { Alerts } from './alerts.ts'
import { Asking } from './asking.ts'
import { Attempts } from './checks/attempts.ts'
import { Checks } from './checks/checks.ts'
import { Conversation, type DriverNeeds } from './conversation.ts'
import { Conversations } from './conversations.ts'
import { perform, prepare } from './effects.ts'
import { Gate } from './gate.ts'
import { connectToHost } from './hooks.ts'
import { Inputs } from './inputs.ts'
import { Launcher } from './launcher.ts'
import { Notices } from './notices.ts'
import { Outages } from './outages/outages.ts'
import { Retries } from './outages/retries.ts'
import { Waiting } from './outages/waiting.ts'
import { Ownership } from './ownership.ts'
import { ToolAccess } from './policy.ts'
import { Receipts } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import { Recovery } from './recovery.ts'
import { requestHooks } from './requests.ts'
import type { RoleSource } from './role.ts'
import { Roots } from './roots.ts'
import { Routes } from './routes.ts'
import { Prices } from './spending/prices.ts'
import { Starter } from './starter.ts'
import { Steering } from './steering.ts'
import { AgentStore } from './store.ts'
import { Tracker } from './tracker.ts'
import { AgentTypes } from './types.ts'
import { Unattended } from './unattended.ts'
import { Upkeep } from './upkeep.ts'
import { Views } from './views.ts'
import { Wakes } from './wakes.ts'

export type AgentsEvent =
  | { type: 'status' | 'details'; agent: AgentRecord }
  /** This host has taken a conversation over from one of that profile, which is gone or is this one. */
  | { type: 'taken-up'; root: string; profile: string }
  /** It has reached its ceiling, or a person has spoken in it. */
  | { type: 'conversation'; root: string }
  /** A person has archived it or removed its workspace, and its agents have been stopped. */
  | { type: 'put-away'; root: string; reason: Reason }
  /** Any agent may show differently now: settings have changed, or the recovery at boot is over. */
  | { type: 'all' }

export interface Foundations {
  host: Host
  ledger: Ledger
  presence: Presence
  mail: Mail
  delivery: Delivery
  mailboxes: Mailboxes
  roles: RoleSource
}

export type Units = ReturnType<typeof wire>

export function wire({ host, ledger, presence, mail, delivery, mailboxes, roles }: Foundations) {
  const events = new Topic<[event: AgentsEvent]>()
  /** Something happened that a waiting step may be waiting for. */
  const activity = new Topic()
  const types = new AgentTypes()
  const prices = new Prices(types)
  const receipts = new Receipts(prices)
  const store = new AgentStore(ledger, presence.id)
  const open = (root: string, records: AgentRecord[]): Conversation => new Conversation(root, records, driver)
  const ownership = new Ownership({ ledger, store, presence, host, open })
  const access = new ToolAccess(host, ownership)
  const routes = new Routes(host.models, ownership)
  const unattended = new Unattended({ process: host.process, ledger, mailboxes, store, types, prices })
  const alerts = new Alerts(host, ledger, mail)
  const wakes = new Wakes({ host, delivery, store, ownership, types, unattended, alerts })
  const outages = new Outages(ledger)
  const waiting = new Waiting({ host, ownership, types, routes, outages, unattended, alerts, activity })
  const retries = new Retries({ host, ownership, types, routes, outages, waiting, unattended, alerts })
  const notices = new Notices({ ledger, mail, store, types, receipts })
  const streaming = (agent: AgentRecord): void => events.emit({ type: 'details', agent })
  const tracker = new Tracker({
    ownership,
    store,
    types,
    notices,
    delivery,
    jobs: host.jobs,
    prices,
    streaming,
  })
  const inputs = new Inputs(ledger, mail, host.chat)
  const launcher = new Launcher(host, delivery, activity, routes)
  const checks = new Checks({ host, ownership, types, access, receipts })
  const attempts = new Attempts({ checks, types, notices, store })
  const actors = { host, ledger, delivery, tracker, notices, inputs, launcher, routes, attempts }
  const driver: DriverNeeds = {
    store,
    limits(root) {
      if (host.process.closing) return undefined
      const maxWorking = types.hasAny ? types.lowest('maxWorkingAgents') : Infinity
      return { maxWorking, hostCap: host.capacity.limit, poolOf: types.poolOf, holdOf: waiting.holdsIn(root) }
    },
    prepare: (conversation, effect) => prepare(actors, conversation, effect),
    perform: (conversation, effect) => perform(actors, conversation, effect),
    changed: (agent, type) => events.emit({ type, agent }),
    lost: (conversation) => ownership.release(conversation),
  }
  const gate = new Gate({
    host,
    ledger,
    delivery,
    ownership,
    types,
    tracker,
    inputs,
    launcher,
    unattended,
    wakes,
    notices,
    activity,
  })
  const asking = new Asking({ host, delivery, types, tracker, notices, unattended, activity })
  const steering = new Steering({ host, ledger, mail, delivery, store, ownership, types, unattended })
  const roots = new Roots({
    host,
    delivery,
    mailboxes,
    store,
    ownership,
    gate,
    inputs,
    steering,
    unattended,
    wakes,
    activity,
  })
  const adoption = new Adoption({ host, store, ownership, types, tracker, asking, notices, access, roles })
  const recovery = new Recovery({ host, ledger, mail, delivery, presence, store, ownership, types })
  const views = new Views({ delivery, store, types, tracker, receipts, prices, unattended })
  const upkeep = new Upkeep({ host, store, ownership, types, views })
  const starter = new Starter({ host, ledger, mail, store, ownership, types, access })
  const requests = requestHooks({
    host,
    ownership,
    types,
    gate,
    tracker,
    outages,
    waiting,
    retries,
    unattended,
    alerts,
  })
  const hooks = connectToHost({
    roles,
    host,
    mail,
    delivery,
    ownership,
    types,
    gate,
    roots,
    wakes,
    tracker,
    inputs,
    asking,
    adoption,
    recovery,
    access,
    routes,
    unattended,
  })

  for (const topic of [events, outages.changed, mail.wakeRequested, host.events.inputArrived])
    topic.on(() => activity.emit())
  events.on((event) => {
    if (event.type !== 'status') return
    attempts.stopIfOvertaken(event.agent)
    const { phase } = event.agent
    if (phase.name === 'continued' && phase.earlierOutcome.status === 'paused')
      steering.continuePausedWith(event.agent)
  })
  outages.changed.on(() => upkeep.applyLimits())
  unattended.ceilingReached.on((root, reason) => alerts.ceilingReached(root, reason))
  for (const topic of [unattended.ceilingReached, unattended.spoke])
    topic.on((root: string) => events.emit({ type: 'conversation', root }))
  host.events.unloaded.on((id) => unattended.forget(id))
  host.archive.putAway.on(async (root, reason) => {
    if (!unattended.covers(root)) return
    unattended.note(root, { putAway: true })
    host.sessions.cancel(root)
    await steering.stopAll(root, reason)
    events.emit({ type: 'put-away', root, reason })
  })
  ownership.taken.on(({ root }, { host: last, profile }) => {
    if (last === presence.id || !presence.isAlive(last)) events.emit({ type: 'taken-up', root, profile })
  })
  detach('recovery', () => recovery.finished.then(() => events.emit({ type: 'all' })))

  return {
    host,
    ledger,
    events,
    activity,
    types,
    receipts,
    store,
    ownership,
    access,
    unattended,
    waiting,
    adoption,
    recovery,
    views,
    upkeep,
    conversations: new Conversations({ roots, recovery, unattended, alerts, prices, types, outages }),
    steering,
    starter,
    checks,
    hooks: { ...hooks, requests },
  }
}
