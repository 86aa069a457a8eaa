import { isMusterError, messageOf, MusterError } from '../errors.ts'

const BUSY = 5
const LOCKED = 6
const READONLY = 8
const IOERR = 10
const CORRUPT = 11
const FULL = 13
const CANTOPEN = 14
const NOTADB = 26

/** SQLite's primary result code, if the error is SQLite's. */
const resultCode = (error: unknown): number | undefined =>
  error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined

export const isBusy = (error: unknown): boolean => resultCode(error) === BUSY || resultCode(error) === LOCKED

export const isLedgerFailure = (error: unknown): error is MusterError =>
  isMusterError(error) && error.code.startsWith('ledger-')

export const damaged = (path: string, detail: string): MusterError =>
  new MusterError('ledger-damaged', { path, cause: detail })

export const unwritable = (path: string, cause: unknown): MusterError =>
  new MusterError('ledger-unwritable', { path, cause: messageOf(cause) })

/** Names the cause of a storage failure. Any other error passes through. */
export function explain(path: string, error: unknown): unknown {
  switch (resultCode(error)) {
    case BUSY:
    case LOCKED:
      return new MusterError('ledger-locked', { path })
    case CORRUPT:
    case NOTADB:
      return damaged(path, messageOf(error))
    case READONLY:
    case IOERR:
    case FULL:
    case CANTOPEN:
      return unwritable(path, error)
    default:
      return error
  }
}

/** For a hook that must answer at once: a conversation goes on without Muster while the ledger is unreadable. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (isLedgerFailure(error)) return undefined
    throw error
  }
}
