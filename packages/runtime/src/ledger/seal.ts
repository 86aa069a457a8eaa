// Checking a ledger reads all of it. The seal, a file beside it, spares that while the ledger is as Muster left it.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'

/** A disk can spoil a file without touching its dates, so no check holds for ever. */
const CHECK_HOLDS_MS = 7 * 24 * 3_600_000

interface Seal {
  stamp: string
  checkedAt: number
}

const fileOf = (ledger: string): string => `${ledger}.checked`

function stampOf(ledger: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(ledger, { bigint: true })
  return [ino, size, mtimeNs, ctimeNs].join(' ')
}

/** A seal that cannot be read or written costs only a check. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

const read = (ledger: string): Seal => JSON.parse(readFileSync(fileOf(ledger), 'utf8')) as Seal

export const isSealed = (ledger: string): boolean =>
  ifPossible(() => {
    const { stamp, checkedAt } = read(ledger)
    return stamp === stampOf(ledger) && Math.abs(Date.now() - checkedAt) < CHECK_HOLDS_MS
  }) ?? false

export const seal = (ledger: string, checkedAt = Date.now()): void =>
  ifPossible(() =>
    writeFileSync(fileOf(ledger), JSON.stringify({ stamp: stampOf(ledger), checkedAt }), { mode: 0o600 }),
  )

/** Takes in Muster's own writes. A seal that another host has broken stays broken. */
export const renewSeal = (ledger: string): void => ifPossible(() => seal(ledger, read(ledger).checkedAt))

export const breakSeal = (ledger: string): void => ifPossible(() => rmSync(fileOf(ledger)))
