import { setTimeout as sleep } from 'node:timers/promises'

export { sleep }

/** Resolves with the first truthy value of `probe`; `what` names the wait when it times out. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = 60_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    const began = performance.now()
    const value = await probe()
    if (value) return value as NonNullable<Exclude<T, false>>
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}`)
    // A probe that asks the host must leave it time to work.
    await sleep(Math.min(200, 10 + 4 * (performance.now() - began)))
  }
}
