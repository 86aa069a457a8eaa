import { setTimeout as sleep } from 'node:timers/promises'
import { Archive, checkPrompt, inFlight, now, READ_ONLY_NOTE, type Run } from '@dsh-muster/delegation-core'
import { messageOf } from '@dsh-muster/runtime/errors'
import { preview } from '@dsh-muster/runtime/text'
import pLimit, { type LimitFunction } from 'p-limit'
import type { HostEvent } from './events.ts'
import type { Agent, Host, Prompt, Rule } from './host.ts'
import type { Entry, Journal } from './journal.ts'
import type { Notifier } from './notifier.ts'
import { readOnlyRules } from './rules.ts'
import { endingOf, failed, type Verdict, verdictOn } from './transcript.ts'
import { Turn } from './turn.ts'

const SAVE_RETRY_MS = 2000
const INTERRUPTED: Verdict = { status: 'interrupted', reason: 'OpenCode stopped before it ended.' }

export interface Settings {
  /** The folder that holds every project's results. */
  base: string
  timeoutMs: number
  maxConcurrent: number
}

interface Request {
  prompt: string
  agent: Agent
  parent: string
  parentAgent: Agent
}

/** Takes each run from its acceptance to its saved ending. */
export class Runner {
  readonly #host: Host
  readonly #journal: Journal
  readonly #notifier: Notifier
  readonly #settings: Settings
  readonly #slots: LimitFunction
  readonly #oneRecovery = pLimit(1)
  readonly #turns = new Map<string, Turn>()

  constructor(host: Host, journal: Journal, notifier: Notifier, settings: Settings) {
    this.#host = host
    this.#journal = journal
    this.#notifier = notifier
    this.#settings = settings
    this.#slots = pLimit(settings.maxConcurrent)
  }

  async archiveOf(session: string): Promise<Archive> {
    return new Archive(this.#settings.base, await this.#host.rootOf(session))
  }

  async start({ prompt, agent, parent, parentAgent }: Request): Promise<Pick<Run, 'id' | 'status'>> {
    checkPrompt(prompt)
    const [session, conversation] = await Promise.all([this.#host.session(parent), this.#host.rootOf(parent)])
    const { model, variant } = await this.#host.choices(parent)
    const rules = readOnlyRules(agent.permission, [...parentAgent.permission, ...session.permission])
    const archive = new Archive(this.#settings.base, conversation)
    const id = archive.freshId()
    const status =
      this.#slots.activeCount + this.#slots.pendingCount < this.#slots.concurrency ? 'running' : 'queued'
    const run: Run = { id, agent: agent.name, status, createdAt: now(), parent, prompt, result: '' }
    const entry = this.#journal.add({ conversation, id })
    archive.save(run)
    this.#notifier.expect(run, () => this.#journal.remove(entry))
    const opening: Prompt = {
      agent: agent.name,
      ...(!agent.model && { model, variant }),
      parts: [
        { type: 'text', text: prompt },
        { type: 'text', text: `\n\n${READ_ONLY_NOTE}`, synthetic: true },
      ],
    }
    this.#slots(() => this.#execute(archive, run, rules, opening))
      .then((ended) => this.#finish(archive, ended))
      .then(() => this.#notifier.flush(parent))
      .catch(this.#host.report)
    return { id, status }
  }

  hear(event: HostEvent): void {
    this.#turns.get(event.properties.sessionID)?.hear(event)
  }

  /** Ends the runs that a dead OpenCode process left behind, and tells their parents. */
  async recover(): Promise<void> {
    // A caller that came second would otherwise find nothing to adopt, and read those runs as still in flight.
    const parents = await this.#oneRecovery(() => this.#recoverAll())
    for (const parent of parents) await this.#notifier.flush(parent)
  }

  async #execute(archive: Archive, accepted: Run, permission: Rule[], opening: Prompt): Promise<Run> {
    let run = accepted
    try {
      if (!(await this.#host.findSession(run.parent))) {
        return { ...run, status: 'stopped', reason: 'Its parent was deleted.' }
      }
      const { id: session } = await this.#host.create({
        parentID: run.parent,
        title: `${run.id}: ${preview(run.prompt, 60)}`,
        metadata: { delegation: run.id },
        permission,
      })
      run = { ...run, status: 'running', startedAt: now(), session }
      archive.save(run)
      const turn = new Turn(this.#host, session)
      this.#turns.set(session, turn)
      return { ...run, ...(await turn.run(opening, this.#settings.timeoutMs)) }
    } catch (error) {
      return { ...run, ...failed(messageOf(error)) }
    } finally {
      if (run.session) this.#turns.delete(run.session)
    }
  }

  /** The parent hears of an ending only once it is on disk. After a shutdown, that is left to recovery. */
  async #finish(archive: Archive, run: Run): Promise<void> {
    const ended = { ...run, endedAt: now() }
    while (!this.#host.closed) {
      try {
        archive.save(ended)
        return this.#notifier.ended(ended)
      } catch (error) {
        this.#host.report(error)
        await sleep(SAVE_RETRY_MS, undefined, { ref: false })
      }
    }
  }

  async #recoverAll(): Promise<Set<string>> {
    const parents = new Set<string>()
    for (const entry of await this.#journal.adopt(this.#host.report)) {
      const parent = await this.#recover(entry).catch(this.#host.report)
      if (parent) parents.add(parent)
    }
    return parents
  }

  /** Returns the parent, if it has yet to be told. */
  async #recover(entry: Entry): Promise<string | void> {
    const archive = new Archive(this.#settings.base, entry.conversation)
    const run = archive.find(entry.id)
    if (!run || (await this.#notifier.wasTold(run))) return this.#journal.remove(entry)
    this.#notifier.expect(run, () => this.#journal.remove(entry))
    if (inFlight(run)) {
      const messages = run.session ? await this.#host.messages(run.session) : []
      const recorded = verdictOn(messages)
      // OpenCode 2 takes up a turn again after a restart, and no one would wait for this one.
      if (run.session && !recorded) await this.#host.abort(run.session).catch(this.#host.report)
      // An orderly shutdown aborts the session, which is not a person stopping it.
      const verdict = recorded && recorded.status !== 'stopped' ? recorded : INTERRUPTED
      await this.#finish(archive, { ...run, ...endingOf(messages, verdict) })
    } else this.#notifier.ended(run)
    return run.parent
  }
}
