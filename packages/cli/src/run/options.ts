// The values of `muster run`'s options, as people type them.
import { accessSync, constants, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { readBudget } from '@dsh-muster/runtime/offline'
import { InvalidArgumentError } from 'commander'

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const PART = /(\d+(?:\.\d+)?)(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)/g

/** A longer delay overflows Node's timers, which then fire at once. */
const MAX_TIMEOUT_MS = 24 * 86_400_000

export function timeout(typed: string): number {
  const text = typed.normalize('NFKC').toLowerCase().replaceAll(/\s/g, '')
  const ms = [...text.matchAll(PART)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit.charAt(0)] ?? 0),
    0,
  )
  if (text.replaceAll(PART, '') !== '' || ms <= 0)
    throw new InvalidArgumentError('It must be a time with a unit, such as 90s, 45m or 1h30m.')
  if (ms > MAX_TIMEOUT_MS) throw new InvalidArgumentError('It can be 24 days at most.')
  return Math.ceil(ms)
}

export function budget(typed: string): string {
  if (!readBudget(typed)) throw new InvalidArgumentError('It must be tokens or money, such as 2M or "5 USD".')
  return typed.trim()
}

/** A script's variable that is not set must not pass for "no check". */
export function notBlank(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError('It is empty.')
  return typed.trim()
}

export function teamName(typed: string): string {
  if (/[:：\n]/.test(typed))
    throw new InvalidArgumentError("It must be the name of a team's file, without .yml.")
  return notBlank(typed)
}

/** Refused now, and not after a night's work. */
export function reportPath(typed: string): string {
  const path = resolve(typed)
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError('It must end in .html.')
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new InvalidArgumentError('It is a folder.')
  try {
    accessSync(dirname(path), constants.W_OK)
  } catch {
    throw new InvalidArgumentError(`The folder ${dirname(path)} does not exist, or cannot be written.`)
  }
  return path
}

/** A task from a file, which Windows may have saved with a byte order mark or as UTF-16. */
export function decodeTask(bytes: Uint8Array): string {
  const encoding =
    { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0)] ?? 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll('\r\n', '\n')
  } catch {
    throw new Error('The task on stdin is not UTF-8 text.')
  }
}
