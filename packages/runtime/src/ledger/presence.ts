import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { unwritable } from './failures.ts'
import { createPrivate } from './open.ts'

/** Tells which hosts on a home are alive, by a lock that the operating system releases with the process. */
export class Presence {
  readonly id = randomUUID()
  readonly #dir: string
  #lock: DatabaseSync | undefined

  constructor(dir: string) {
    this.#dir = dir
  }

  /** Must precede any mention of this host's id in the ledger. */
  announce(): void {
    if (this.#lock) return
    const path = this.#file(this.id)
    createPrivate(path)
    try {
      const lock = new DatabaseSync(path)
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
      this.#lock = lock
    } catch (error) {
      throw unwritable(path, error)
    }
  }

  /** Only proof counts as death. A probe can fail for other causes, such as having no file descriptor left. */
  isAlive(host: string): boolean {
    if (host === this.id) return true
    const path = this.#file(host)
    try {
      if (!statSync(path, { throwIfNoEntry: false })) return false
      // A read, so that two hosts that probe at once do not take each other for the owner.
      using probe = new DatabaseSync(path, { readOnly: true })
      probe.exec('SELECT 1 FROM sqlite_schema')
    } catch {
      return true
    }
    rmSync(path, { force: true })
    return false
  }

  /** Whether no other host is at work on this home. */
  get isAlone(): boolean {
    const hosts = existsSync(this.#dir) ? readdirSync(this.#dir).map((name) => basename(name, '.lock')) : []
    return hosts.every((host) => host === this.id || !this.isAlive(host))
  }

  close(): void {
    this.#lock?.close()
    this.#lock = undefined
    rmSync(this.#file(this.id), { force: true })
  }

  #file(host: string): string {
    return join(this.#dir, `${host}.lock`)
  }
}
