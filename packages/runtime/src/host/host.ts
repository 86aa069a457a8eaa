import type { Context } from '@deepseek-ai/cordis'
import { detach, warn } from '../console.ts'
import { reachPastTeams, type TeamHooks } from './agent-teams.ts'
import { Archive } from './archive.ts'
import { type CallHooks, hookCalls } from './calls.ts'
import { Capacity } from './capacity.ts'
import { Chat } from './chat.ts'
import { Children } from './children.ts'
import { Delegation } from './delegation.ts'
import { HostEvents } from './events.ts'
import { Jobs } from './jobs.ts'
import { Models } from './models.ts'
import { acceptNames, type NameHooks } from './names.ts'
import { People } from './people.ts'
import { passOnPermissions } from './permissions.ts'
import { hookPolicy, type PolicyHooks } from './policy.ts'
import { HostProcess } from './process.ts'
import { hookRequests, type RequestHooks } from './requests.ts'
import { Sessions } from './sessions.ts'
import { Shell } from './shell.ts'
import { hookSteps, type StepHooks } from './steps.ts'
import { unsupported } from './support.ts'

export interface Hooks {
  steps: StepHooks
  requests: RequestHooks
  calls: CallHooks
  policy: PolicyHooks
  teams: TeamHooks
  names: NameHooks
  /** The root of a child that has a record. */
  rootOf: (id: string) => string | undefined
  /** Whether a child stays read-only, whatever its root may do. */
  isReadOnly: (id: string) => boolean
}

/** DSH in Muster's terms. Nothing outside this folder touches its services. */
export class Host {
  readonly sessions: Sessions
  readonly children: Children
  readonly capacity: Capacity
  readonly chat: Chat
  readonly events: HostEvents
  readonly archive: Archive
  readonly jobs: Jobs
  readonly models: Models
  readonly people: People
  readonly process: HostProcess
  readonly shell: Shell
  readonly delegation: Delegation
  readonly #ctx: Context

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.sessions = new Sessions(ctx)
    this.children = new Children(ctx, this.sessions)
    this.capacity = new Capacity(ctx)
    this.chat = new Chat(ctx, this.sessions)
    this.events = new HostEvents(ctx, this.sessions)
    this.archive = new Archive(ctx)
    this.jobs = new Jobs(ctx, this.sessions)
    this.models = new Models(ctx, this.sessions)
    this.people = new People(ctx, this.sessions)
    this.process = new HostProcess(ctx)
    this.shell = new Shell(ctx, this.sessions)
    this.delegation = new Delegation(ctx, this.sessions)
  }

  hook(hooks: Hooks): void {
    hookSteps(this.#ctx, hooks.steps)
    hookRequests(this.#ctx, this.models, hooks.requests)
    hookCalls(this.#ctx, hooks.calls)
    hookPolicy(this.#ctx, hooks.policy)
    passOnPermissions(this.#ctx, this.sessions, hooks.rootOf, hooks.isReadOnly)
    reachPastTeams(this.#ctx, hooks.teams)
    acceptNames(this.#ctx, hooks.names)
    detach('checking the host', async () => {
      await this.process.booted()
      const refusal = !this.process.closing && unsupported(this.#ctx)
      if (refusal) warn(refusal.message)
    })
  }
}
