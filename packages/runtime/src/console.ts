import { messageOf } from './errors.ts'

/** The host's logger is silent in headless runs, and stdout carries their answer. */
export function warn(text: string): void {
  process.stderr.write(`muster: ${text}\n`)
}

/** Runs work that nobody awaits. An unhandled rejection would take the host down. */
export function detach(what: string, work: () => unknown): void {
  const report = (error: unknown): void => warn(`${what} failed: ${messageOf(error)}`)
  try {
    const result = work()
    if (result instanceof Promise) result.catch(report)
  } catch (error) {
    report(error)
  }
}
