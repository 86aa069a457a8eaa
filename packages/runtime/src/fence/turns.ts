import { liesIn } from '../paths.ts'

/** One job at a time in a folder and those above or below it, so that none sees half a merge. */
export class Turns {
  readonly #queues = new Map<string | undefined, Promise<unknown>>()

  /** With no folder, the job has all of them to itself. */
  take<T>(folder: string | undefined, job: () => Promise<T>): Promise<T> {
    const overlaps = (other: string | undefined): boolean =>
      folder === undefined || other === undefined || liesIn(other, folder) || liesIn(folder, other)
    const result = Promise.all(
      [...this.#queues].flatMap(([other, last]) => (overlaps(other) ? [last] : [])),
    ).then(job)
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#queues.get(folder) === last && this.#queues.delete(folder),
    )
    this.#queues.set(folder, last)
    return result
  }
}
