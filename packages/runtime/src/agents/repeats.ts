import { hash } from 'node:crypto'
import type { CallOutcome } from '../host/calls.ts'

const LONGEST_CYCLE = 8
/** A cycle is a loop only once it has come round this often, however low the limit. */
const LEAST_ROUNDS = 3

const UNITS = 'ns|[uµμ]s|ms|s|secs?|(?:milli)?seconds?|m|mins?|minutes?|h|hours?'
const NUMBER = String.raw`\d{1,19}(?:[.,]\d{1,12})?`

/** The times and durations in a result, which differ at each run of a command that does the same. */
const TIMES = new RegExp(
  [
    String.raw`\d{4}-\d\d-\d\d[T _]\d\d[:_-]\d\d[\d:_.-]{0,16}`,
    String.raw`(?<![\w.:/])\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?(?![\d:])`,
    String.raw`(?<![\w.])(?:${NUMBER} ?(?:${UNITS}|毫秒|秒|分钟?) ?){1,3}(?![a-z\d])`,
    String.raw`(?<=(?:duration|elapsed|took|time|real|user|sys)\w{0,8}["']?[:= \t]{1,4})${NUMBER}`,
    String.raw`(?<![\w.])1[6-9]\d{8}(?:\d{3}){0,3}(?:\.\d{1,9})?(?!\w)`,
  ].join('|'),
  'gi',
)

/** A model may reword a call's `description` and still be making the same call. */
function fingerprint({ tool, args, output }: Pick<CallOutcome, 'tool' | 'args' | 'output'>): string {
  const fields = Object.entries(args ?? {}).filter(
    ([name]) => !(name === 'description' && tool !== 'subagent'),
  )
  return hash(
    'sha1',
    JSON.stringify([
      tool,
      fields.sort(([a], [b]) => (a < b ? -1 : 1)),
      output.replaceAll(TIMES, '').replaceAll(/[ =-]+/g, ' '),
    ]),
  )
}

/** Notices one call, or a short cycle of calls, that keeps giving the same results. */
export class Repeats {
  readonly #recent: string[] = []
  /** By cycle length less one: how many calls in a row equal the call that far before them. */
  readonly #streaks: number[] = Array.from({ length: LONGEST_CYCLE }, () => 0)

  add(call: Pick<CallOutcome, 'tool' | 'args' | 'output'>): void {
    const print = fingerprint(call)
    this.#streaks.forEach(
      (streak, back) => (this.#streaks[back] = this.#recent[back] === print ? streak + 1 : 0),
    )
    this.#recent.unshift(print)
    this.#recent.splice(LONGEST_CYCLE)
  }

  /** The length of the cycle that the last `limit` calls have followed, if they have. */
  cycle(limit: number): number | undefined {
    const back = this.#streaks.findIndex((streak, index) => {
      const length = index + 1
      return streak + length >= (length === 1 ? limit : Math.max(limit, LEAST_ROUNDS * length))
    })
    return back < 0 ? undefined : back + 1
  }
}
