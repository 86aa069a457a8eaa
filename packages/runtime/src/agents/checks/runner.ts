import { availableParallelism } from 'node:os'
import { stripVTControlCharacters } from 'node:util'
import pLimit from 'p-limit'
import { AwakeTimer } from '../../awake.ts'
import { messageOf } from '../../errors.ts'
import { boundary, duration } from '../../format.ts'
import type { Command, CommandResult } from '../../host/shell.ts'
import type { CheckResult } from './result.ts'

const OUTPUT_CHARS = 3000

/** Runs a command where the check belongs. */
export type Place = (command: Command) => Promise<CommandResult>

/** The frames of a runtime and of installed packages would crowd out the message that they follow. */
const FOREIGN_FRAME = /^\s+at .*(node:|node_modules[/\\]).*\n?/gm

const cleaned = (text: string): string =>
  stripVTControlCharacters(text).replaceAll(/\r\n?/g, '\n').replaceAll(FOREIGN_FRAME, '').trim()

const endOf = (text: string, max: number): string =>
  text.length <= max ? text : `…${text.slice(boundary(text, text.length - max))}`

/** The end of both streams. Either may hold the cause, so neither crowds out the other. */
export function usefulEnd(stdout: string, stderr: string): string {
  const [out, errors] = [cleaned(stdout), cleaned(stderr)]
  const shareBeside = (other: string): number => OUTPUT_CHARS - Math.min(other.length, OUTPUT_CHARS / 2)
  return [endOf(out, shareBeside(errors)), endOf(errors, shareBeside(out))].filter(Boolean).join('\n')
}

/** The shell itself could not find, execute or read the command. A script that fails in that way has started, and one in the project is the agent's to mend. */
function neverStarted({ exitCode, stderr }: CommandResult): boolean {
  if (exitCode === 2) return /^(\S*\/)?bash: -c: /.test(stderr.text)
  return (
    (exitCode === 126 || exitCode === 127) && /^(\S*\/)?bash: [^:]+: (\/[^:]*|[^:/]+): /m.test(stderr.text)
  )
}

function judge(command: string, result: CommandResult, timedOutAfter: number | undefined): CheckResult {
  const { exitCode, signal, stdout, stderr } = result
  if (exitCode === 0 && timedOutAfter === undefined) return { command, verdict: 'passed' }
  const output = usefulEnd(stdout.text, stderr.text)
  if (timedOutAfter !== undefined)
    return { command, verdict: 'failed', exit: timedOut(timedOutAfter), output }
  if (neverStarted(result)) return { command, verdict: 'not started', output }
  return { command, verdict: 'failed', exit: signal ? `killed by ${signal}` : `exit ${exitCode}`, output }
}

const timedOut = (ms: number): string => `timed out after ${duration(ms)}`

/** Runs checks, at most as many at once as the machine has cores. */
export class CheckRunner {
  readonly #limit = pLimit(availableParallelism())
  readonly #closing = new AbortController()

  /** Rejects only when it is stopped. The time limit starts when its turn comes. */
  async run(place: Place, command: string, timeoutMs: number, stop: AbortSignal): Promise<CheckResult> {
    const stopped = AbortSignal.any([stop, this.#closing.signal])
    const free = await this.#awaitTurn(stopped)
    const late = new AbortController()
    const timer = new AwakeTimer(timeoutMs, () => late.abort())
    const result = await place({
      command,
      signal: AbortSignal.any([stopped, late.signal]),
    }).then(
      (ended) => judge(command, ended, late.signal.aborted ? timeoutMs : undefined),
      (error: unknown): CheckResult =>
        late.signal.aborted
          ? { command, verdict: 'failed', exit: timedOut(timeoutMs) }
          : { command, verdict: 'not started', output: messageOf(error) },
    )
    timer.clear()
    free()
    stopped.throwIfAborted()
    return result
  }

  close(): void {
    this.#closing.abort()
  }

  /** Resolves to the means of giving the turn back. One that is stopped does not wait for its turn to say so. */
  #awaitTurn(stopped: AbortSignal): Promise<() => void> {
    stopped.throwIfAborted()
    return new Promise((resolve, reject) => {
      stopped.addEventListener('abort', () => reject(stopped.reason as Error), { once: true })
      this.#limit(() => (stopped.aborted ? undefined : new Promise<void>((free) => resolve(free)))).catch(
        reject,
      )
    })
  }
}
