import { liesIn } from '../paths.ts'

const whenStopped = (stop: AbortSignal): Promise<never> =>
  new Promise((_, reject) => {
    stop.throwIfAborted()
    stop.addEventListener('abort', () => reject(stop.reason as Error), { once: true })
  })

/** One job at a time in a folder and those above or below it, so that none sees half a merge. */
export class Turns {
  readonly #queues = new Map<string | undefined, Promise<unknown>>()

  /** With no folder, the job has all of them to itself. One that is stopped does not wait for its turn to say so. */
  take<T>(folder: string | undefined, job: () => Promise<T>, stop?: AbortSignal): Promise<T> {
    const overlaps = (other: string | undefined): boolean =>
      folder === undefined || other === undefined || liesIn(other, folder) || liesIn(folder, other)
    const turn = Promise.all([...this.#queues].flatMap(([other, last]) => (overlaps(other) ? [last] : [])))
    const result = (stop ? Promise.race([turn, whenStopped(stop)]) : turn).then(job)
    const last: Promise<unknown> = Promise.allSettled([turn, result]).then(
      () => this.#queues.get(folder) === last && this.#queues.delete(folder),
    )
    this.#queues.set(folder, last)
    return result
  }
}
