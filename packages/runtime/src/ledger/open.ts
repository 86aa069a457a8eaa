import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { MusterError } from '../errors.ts'
import { damaged, isBusy, unwritable } from './failures.ts'
import { isSealed, seal } from './seal.ts'
import { isSoundSqlite } from './sqlite.ts'

const pragma = (db: DatabaseSync, name: string): unknown => db.prepare(`PRAGMA ${name}`).get()?.[name]

/** Creates an empty file that only its owner can read; SQLite gives its side files the same mode. */
export function createPrivate(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    // Exclusive: closing a descriptor of a file that SQLite has open would drop its locks.
    closeSync(openSync(path, 'wx', 0o600))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw unwritable(path, error)
  }
}

/** Read-only, so that a file that is refused stays exactly as it was. */
function inspect(path: string, latest: number): number {
  using db = new DatabaseSync(path, { readOnly: true })
  const version = Number(pragma(db, 'user_version'))
  if (version > latest) {
    throw new MusterError('ledger-newer', { path, format: version, latest })
  }
  if (version === latest && isSealed(path)) return version
  const verdict = String(pragma(db, 'quick_check'))
  if (verdict !== 'ok') throw damaged(path, verdict.split('\n', 2).join(' '))
  seal(path)
  return version
}

function applyMigrations(db: DatabaseSync, migrations: readonly string[]): void {
  db.exec('BEGIN IMMEDIATE')
  // Read under the lock: another host may have done the work meanwhile.
  for (const sql of migrations.slice(Number(pragma(db, 'user_version')))) db.exec(sql)
  db.exec(`PRAGMA user_version = ${migrations.length}; COMMIT`)
}

function backUpAlone(db: DatabaseSync, path: string, version: number): void {
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT')
  } catch (error) {
    if (!isBusy(error)) throw error
    throw new MusterError('ledger-in-use', { path })
  }
  const backup = `${path}.format-${version}`
  rmSync(backup, { force: true })
  createPrivate(backup)
  db.prepare('VACUUM INTO ?').run(backup)
}

export function openDatabase(path: string, migrations: readonly string[]): DatabaseSync {
  if (!isSoundSqlite()) throw new MusterError('ledger-old-node', { node: process.versions.node })
  createPrivate(path)
  const version = inspect(path, migrations.length)
  if (version < migrations.length) {
    using db = new DatabaseSync(path)
    // A commit rewrites whole pages and touches many indexes, so small pages halve what it writes.
    if (version === 0) db.exec('PRAGMA page_size = 2048; PRAGMA journal_mode = WAL')
    else backUpAlone(db, path, version)
    applyMigrations(db, migrations)
  }
  return new DatabaseSync(path)
}
