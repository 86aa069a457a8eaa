import { setImmediate } from 'node:timers/promises'

/** Short, since several jobs may each take this long before the host gets a turn. */
const SLICE_MS = 5

let sliceEnd = 0

/**
 * Lets the host run if this job has had its slice of time. Synchronous file calls with such pauses between them are
 * several times faster than a promise for each.
 */
export async function pause(): Promise<void> {
  if (performance.now() < sliceEnd) return
  await setImmediate()
  sliceEnd = performance.now() + SLICE_MS
}

/** The items in batches, with a pause before each. */
export async function* inBatches<Item>(items: Iterable<Item>, size = 1000): AsyncGenerator<Item[]> {
  let batch: Item[] = []
  for (const item of items) {
    if (batch.push(item) < size) continue
    await pause()
    yield batch
    batch = []
  }
  if (batch.length > 0) yield batch
}
