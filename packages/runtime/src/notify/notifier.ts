import { existsSync } from 'node:fs'
import { detach, warn } from '../console.ts'
import { dshHome } from '../host/home.ts'
import type { Host } from '../host/host.ts'
import { inert } from '../inert.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import { runNotify } from './command.ts'
import type { Sources } from './needs.ts'
import { type Notification, notificationOf, type Situation } from './notification.ts'
import { isAtRest, situationOf, wordedHolds, workKey } from './situation.ts'

/** News goes out once it has stayed the same from one look to the next, or after this many looks. */
const LOOK_MS = 1000
const MAX_LOOKS = 10

interface Parts extends Sources {
  host: Pick<Host, 'people' | 'sessions' | 'process' | 'chat'>
  ledger: Ledger
  presence: Presence
}

interface Watch {
  /** The keys of what the person has been told, and is still so. */
  told: string[]
  /** The keys of the news at the last look. */
  seen: string
  looks: number
  isSending: boolean
}

/** Runs `notify`. Only what has been told is stored, and only after the command has run. */
export class Notifier {
  readonly #parts: Parts
  readonly #watches = new Map<string, Watch>()
  #timer: NodeJS.Timeout | undefined
  #hasRecovered = false

  constructor(parts: Parts) {
    this.#parts = parts
    const { host, agents, rooms } = parts
    agents.events.on((event) => {
      if (event.type === 'status') this.#watch(event.agent.root)
      else if (event.type === 'conversation') this.#watch(event.root)
    })
    rooms.logged.on(({ state, owner }) => state === 'paused' && this.#watch(owner))
    host.people.asked.on((root) => this.#isOn && workKey(parts, root) && this.#watch(root))
    detach('taking up notifications', async () => {
      await agents.conversations.recovered
      this.#hasRecovered = true
      for (const root of unlessUnreadable(() => this.#abandoned()) ?? []) this.#watch(root)
    })
  }

  situationOf(root: string): Situation {
    return situationOf(this.#parts, root)
  }

  /** A headless run does not last until the next look. The command outlives it. */
  dispose(): void {
    clearInterval(this.#timer)
    if (!this.#parts.host.process.headless) return
    for (const [root, watch] of this.#watches) detach('notify', () => this.#look(root, watch, true))
  }

  get #isOn(): boolean {
    return this.#parts.agents.conversations.notifyCommands.length > 0
  }

  /** The conversations that a host of this profile was watching when it went down. */
  #abandoned(): string[] {
    const { host, ledger, presence } = this.#parts
    if (!this.#isOn || host.process.isScripted || !existsSync(ledger.path)) return []
    const sql = 'SELECT root, host FROM notified WHERE host IS NOT NULL AND profile = ?'
    return ledger
      .all<{ root: string; host: string }>(sql, host.process.profile)
      .filter((row) => !presence.isAlive(row.host))
      .map(({ root }) => root)
  }

  #watch(root: string): void {
    const { ledger, presence } = this.#parts
    if (this.#watches.has(root) || !this.#isOn) return
    const stored = () => ledger.get<{ told: string }>('SELECT told FROM notified WHERE root = ?', root)?.told
    const told = JSON.parse(unlessUnreadable(stored) ?? '[]') as string[]
    this.#watches.set(root, { told, seen: '', looks: 0, isSending: false })
    presence.announce()
    this.#store(root, presence.id, told)
    this.#timer ??= setInterval(() => this.#lookAtAll(), LOOK_MS).unref()
  }

  #lookAtAll(): void {
    if (!this.#hasRecovered || this.#parts.host.process.closing) return
    for (const [root, watch] of this.#watches)
      if (!watch.isSending) detach('notify', () => unlessUnreadable(() => this.#look(root, watch, false)))
  }

  #look(root: string, watch: Watch, isLast: boolean): Promise<void> | undefined {
    const { host, agents, presence } = this.#parts
    if (agents.ownerOf(root) === 'elsewhere') return void this.#watches.delete(root)
    const needs = wordedHolds(this.#parts, root)
    // A scripted run may yet go back to work, and tells of its own end.
    const isOver = isLast || (root !== host.process.runRoot && isAtRest(this.#parts, root))
    // Work that the ceiling or the provider holds has not ended, and goes on at a person's word.
    const isHeld = !isLast && needs.values().some(({ kind }) => kind === 'ceiling' || kind === 'provider')
    const ending = isOver && !isHeld ? workKey(this.#parts, root) : undefined
    const keys = [...needs.keys(), ...(ending ? [ending] : [])]
    const news = keys.filter((key) => !watch.told.includes(key))
    const isSteady = watch.seen === news.join()
    watch.seen = news.join()
    if (news.length === 0) {
      watch.looks = 0
      // An ending stays told while the root talks on, but a need that comes again is news again.
      const told = watch.told.filter((key) => keys.includes(key) || key === workKey(this.#parts, root))
      if (isOver) this.#watches.delete(root)
      if (isOver || told.length < watch.told.length) this.#store(root, isOver ? null : presence.id, told)
      watch.told = told
      return undefined
    }
    if (!isLast && !isSteady && ++watch.looks < MAX_LOOKS) return undefined

    const hasEnded = ending !== undefined && news.includes(ending)
    const notification = notificationOf(
      this.situationOf(root),
      news.flatMap((key) => needs.get(key) ?? []),
      hasEnded,
    )
    Object.assign(watch, { told: [...watch.told, ...news], looks: 0, isSending: true })
    if (isLast) this.#store(root, null, watch.told)
    return this.#send(notification).finally(() => {
      watch.isSending = false
      this.#store(root, presence.id, watch.told)
    })
  }

  async #send(notification: Notification): Promise<void> {
    const { host, agents } = this.#parts
    const root = notification.conversation
    const commands = agents.conversations.notifyCommands
    for (const fault of await Promise.all(commands.map((each) => runNotify(each, notification, dshHome())))) {
      if (fault === undefined) continue
      warn(inert(fault))
      if (!host.process.closing) host.chat.afterTurn(root, () => host.chat.show(root, `Not sent: ${fault}\n`))
    }
  }

  #store(root: string, watcher: string | null, told: string[]): void {
    const { host, ledger } = this.#parts
    const values = [root, watcher, host.process.profile, JSON.stringify(told)]
    ledger.record(() => ledger.run('REPLACE INTO notified VALUES (?, ?, ?, ?)', ...values))
  }
}
