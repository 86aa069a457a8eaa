import { setTimeout as sleep } from 'node:timers/promises'
import { warn } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { LogEntry } from '../host/messages.ts'
import { isLedgerFailure } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { frame, plural } from '../text.ts'
import { nextBatch } from './batch.ts'
import { ChatRows } from './chat-rows.ts'
import { type Letter, stampOf } from './letter.ts'
import type { Mail } from './mail.ts'

const GATHER_QUIET_MS = 150
const GATHER_MAX_MS = 1000
const OFFER_PATIENCE_MS = 5000
/** A cancel during the wait would drop what the step has taken from the host's inbox. */
const HURRIED_PATIENCE_MS = 250

/** Moves letters from the ledger into logs, each exactly once: the log is the proof of delivery. */
export class Delivery {
  readonly chatRows: ChatRows
  readonly #ledger: Ledger
  readonly #mail: Mail
  readonly #host: Host
  /** By loaded conversation: stamps that are in its log, though the ledger may not know yet. */
  readonly #logged = new Map<string, Set<string>>()
  #lastWarning = ''

  constructor(ledger: Ledger, mail: Mail, host: Host) {
    this.#ledger = ledger
    this.#mail = mail
    this.#host = host
    this.chatRows = new ChatRows(mail, host, (id, after) => this.due(id, after))
    host.events.unloaded.on((id) => this.#logged.delete(id))
    host.events.mailLogged.on((id, stamps) => {
      for (const stamp of stamps) this.#logged.get(id)?.add(stamp)
      return this.#confirm(id, stamps)
    })
  }

  /** What the recipient has yet to read. A conversation goes on without mail while the ledger is unreadable. */
  due(recipient: string, after = 0): Letter[] {
    try {
      const open = this.#mail.open(recipient, after)
      if (open.length === 0 || !this.#host.sessions.isLoaded(recipient)) return open
      const logged = this.#loggedIn(recipient, open)
      return open.filter((letter) => !logged.has(stampOf(letter)))
    } catch (error) {
      if (!isLedgerFailure(error)) throw error
      if (error.message !== this.#lastWarning && error.code !== 'ledger-closed') warn(error.message)
      this.#lastWarning = error.message
      return []
    }
  }

  /** The messages that wait for an agent's next step. */
  pendingMessages(recipient: string): Letter[] {
    return this.due(recipient).filter(({ kind }) => kind === 'message' || kind === 'input')
  }

  wakes(recipient: string): boolean {
    return this.due(recipient).some(({ wake }) => wake)
  }

  /** Waits a moment after a notice, so that endings that come together share one request. */
  async gather(recipient: string, signal?: AbortSignal): Promise<void> {
    const deadline = Date.now() + GATHER_MAX_MS
    for (;;) {
      const newest = this.due(recipient).findLast(({ wake }) => wake)
      const wait =
        newest?.kind === 'notice' ? Math.min(newest.at + GATHER_QUIET_MS, deadline) - Date.now() : 0
      if (wait <= 0) return
      await sleep(wait, undefined, { signal })
    }
  }

  /** Letters are offered before they are read, so a withdrawal in another process either comes first or fails. */
  async collect(recipient: string, signal: AbortSignal, holdsInput: boolean): Promise<LogEntry[]> {
    const offered = new Set(nextBatch(this.due(recipient)).map(({ id }) => id))
    if (offered.size === 0) return []
    this.#ledger.record(() => offered.forEach((id) => this.#mail.offer(id)))
    // A ledger that stays shut takes no withdrawal either, and must not hold up the mail.
    const patienceMs = holdsInput ? HURRIED_PATIENCE_MS : OFFER_PATIENCE_MS
    await this.#ledger.caughtUp(patienceMs, signal).catch(() => signal.throwIfAborted())
    const due = this.due(recipient)
    const batch = due.filter(({ id }) => offered.has(id))
    this.chatRows.show(recipient, batch)
    return this.#entries(batch, due.length - batch.length)
  }

  #entries(batch: Letter[], left: number): LogEntry[] {
    const entries: LogEntry[] = []
    const bundled: Letter[] = []
    for (const letter of batch) {
      const { id, kind, summary } = letter
      const stamps = [stampOf(letter)]
      if (kind === 'task') entries.push({ as: 'prompt', text: this.#mail.body(id), stamps })
      else if (kind === 'input') entries.push({ as: 'replay', serialized: this.#mail.body(id), stamps })
      else if (kind === 'alert') entries.push({ as: 'notice', text: this.#mail.body(id), summary, stamps })
      else bundled.push(letter)
    }
    const headline = bundled.find(({ wake }) => wake) ?? bundled[0]
    if (!headline) return entries
    const bodies = bundled.map(({ id }) => this.#mail.body(id))
    if (left > 0)
      bodies.push(frame('muster-notice', {}, `Still to come in your next steps: ${plural(left, 'item')}.`))
    const summary = bundled.length > 1 ? `(${bundled.length}) ${headline.summary}` : headline.summary
    return [...entries, { as: 'notice', text: bodies.join('\n'), summary, stamps: bundled.map(stampOf) }]
  }

  /** Reads the log once per load, to find what a crash kept from being confirmed. */
  #loggedIn(recipient: string, open: Letter[]): Set<string> {
    const known = this.#logged.get(recipient)
    if (known) return known
    const inLog = new Set(this.#host.sessions.loggedMail(recipient))
    const found = open.map(stampOf).filter((stamp) => inLog.has(stamp))
    const logged = new Set(found)
    this.#logged.set(recipient, logged)
    if (found.length > 0) this.#host.events.mailLogged.emit(recipient, found)
    return logged
  }

  async #confirm(recipient: string, stamps: string[]): Promise<void> {
    // Lets the step append the rest of its messages, so that one write takes them all.
    await Promise.resolve()
    try {
      await this.#host.sessions.flush(recipient)
    } catch (error) {
      // A shutdown closes the log. What reached it is confirmed when it is next loaded.
      if (this.#host.process.closing) return
      throw error
    }
    this.#ledger.record(() => {
      for (const stamp of stamps) this.#mail.confirm(recipient, Number.parseInt(stamp))
      this.#ledger.afterCommit(() => stamps.forEach((stamp) => this.#logged.get(recipient)?.delete(stamp)))
    })
  }
}
