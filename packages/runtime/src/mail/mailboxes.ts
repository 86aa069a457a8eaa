import type { Host } from '../host/host.ts'
import { isLedgerFailure } from '../ledger/failures.ts'
import type { ForeignCommits } from '../ledger/foreign.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Mail } from './mail.ts'

const NO_HOST = ''

/**
 * The root conversations that other processes write to. Two hosts that prompt one conversation corrupt
 * its log, so one host serves each: the first to load it, or the last in which it took a turn.
 */
export class Mailboxes {
  readonly #ledger: Ledger
  readonly #presence: Presence
  readonly #mail: Mail
  readonly #foreign: ForeignCommits
  /** Those that this host serves, each with the newest letter that it has woken for. */
  readonly #served = new Map<string, number>()
  #unwatch: (() => void) | undefined

  constructor(ledger: Ledger, presence: Presence, mail: Mail, foreign: ForeignCommits, { events }: Host) {
    this.#ledger = ledger
    this.#presence = presence
    this.#mail = mail
    this.#foreign = foreign
    events.loaded.on(({ id }) => this.#takeIf(id, (host) => !presence.isAlive(host)))
    events.running.on((id) => this.#takeIf(id, (host) => host !== presence.id))
    events.unloaded.on((id) => {
      if (!this.#served.has(id)) return
      this.#drop(id)
      const sql = 'UPDATE mailboxes SET host = ? WHERE recipient = ? AND host = ?'
      ledger.record(() => ledger.run(sql, NO_HOST, id, presence.id))
    })
  }

  /** Has this host serve a conversation that it has loaded. Runs inside the caller's transaction. */
  open(id: string): void {
    this.#presence.announce()
    this.#ledger.run('INSERT OR REPLACE INTO mailboxes VALUES (?, ?)', id, this.#presence.id)
    this.#ledger.afterCommit(() => {
      this.#served.set(id, 0)
      this.#unwatch ??= this.#foreign.on(() => this.#wakeForNewLetters())
    })
  }

  /** Runs inside the caller's transaction. */
  close(id: string): void {
    this.#ledger.run('DELETE FROM mailboxes WHERE recipient = ?', id)
    this.#ledger.afterCommit(() => this.#drop(id))
  }

  has(id: string): boolean {
    return this.#hostOf(id) !== undefined
  }

  /** Whether this host may start a turn in it. */
  mayWake(id: string): boolean {
    return (this.#hostOf(id) ?? this.#presence.id) === this.#presence.id
  }

  /** Whether a host that is alive has it loaded. */
  isServed(id: string): boolean {
    return this.#presence.isAlive(this.#hostOf(id) ?? NO_HOST)
  }

  #hostOf(id: string): string | undefined {
    return this.#ledger.get<{ host: string }>('SELECT host FROM mailboxes WHERE recipient = ?', id)?.host
  }

  #takeIf(id: string, mayTakeFrom: (host: string) => boolean): void {
    const wanted = (): boolean => {
      const host = this.#hostOf(id)
      return host !== undefined && mayTakeFrom(host)
    }
    try {
      if (!wanted()) return
    } catch (error) {
      if (!isLedgerFailure(error)) throw error
      if (error.code !== 'ledger-locked') return
    }
    // Asked again under the lock, since two hosts may load it together.
    this.#ledger.record(() => wanted() && this.open(id))
  }

  #drop(id: string): void {
    this.#served.delete(id)
    if (this.#served.size > 0) return
    this.#unwatch?.()
    this.#unwatch = undefined
  }

  #wakeForNewLetters(): void {
    for (const [id, woken] of this.#served) {
      if (this.#hostOf(id) !== this.#presence.id) {
        this.#drop(id)
        continue
      }
      const newest = this.#mail.newestWaking(id, woken)
      if (newest === undefined) continue
      this.#served.set(id, newest)
      this.#mail.wakeRequested.emit(id)
    }
  }
}
