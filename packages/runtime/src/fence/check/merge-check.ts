import { type CheckResult, quotedOutput } from '../../agents/checks/result.ts'
import { isMusterError, MusterError } from '../../errors.ts'
import { removeWorker } from '../cleanup.ts'
import type { FileStep } from '../files/states.ts'
import type { Parts } from '../parts.ts'
import type { Worker } from '../workers.ts'
import { fillTrial, registerTrial } from './trial.ts'
import { fingerprintOf, keyOf, type Verdicts } from './verdicts.ts'

/** Runs a command in a trial's sandbox. */
export type RunInTrial = (trial: Worker, command: string) => Promise<CheckResult>

export interface ProjectCheck {
  command: string
  directory: string
  run: RunInTrial
}

/** Runs a job while nothing else changes the project's files. */
export type Alone = <T>(job: () => Promise<T>) => Promise<T>

/** How long a check takes, and whether it starts, says as much about the machine as about the files. */
const exitedBadly = ({ exit }: CheckResult): boolean => exit?.startsWith('exit') ?? false

/** Runs the project's check on what a merge would make of the workspace, which stays as it is. */
export class MergeCheck {
  readonly #parts: Parts
  readonly #verdicts: Verdicts
  readonly #check: ProjectCheck
  readonly #alone: Alone

  constructor(parts: Parts, verdicts: Verdicts, check: ProjectCheck, alone: Alone) {
    this.#parts = parts
    this.#verdicts = verdicts
    this.#check = check
    this.#alone = alone
  }

  /** Resolves to the result's check if the merge may go ahead, and else to its refusal. */
  async judge(merges: readonly FileStep[][]): Promise<CheckResult | MusterError> {
    let [result, before] = await this.#compare(merges, false)
    // A copy can fail for want of a file that git ignores, which says nothing against the workspace.
    if (before && before.verdict !== 'passed') [result, before] = await this.#compare(merges, true)
    if (!before || (exitedBadly(before) && result.verdict === 'failed')) return result
    const { command, verdict, exit = verdict, output } = result
    if (before.verdict === 'passed')
      return new MusterError('check-failed', { command, exit, output: quotedOutput(output) })
    if (verdict === 'failed')
      return new MusterError('check-failed/unknown', { command, exit, output: quotedOutput(output) })
    return new MusterError('check-not-started', { command, cause: quotedOutput(output) })
  }

  /** The workspace itself is checked only if the result does not pass. */
  async #compare(
    merges: readonly FileStep[][],
    withIgnored: boolean,
  ): Promise<[result: CheckResult, before?: CheckResult]> {
    const result = await this.#resultWith(merges, withIgnored)
    return result.verdict === 'passed' ? [result] : [result, await this.#resultWith([], withIgnored)]
  }

  async #resultWith(merges: readonly FileStep[][], withIgnored: boolean): Promise<CheckResult> {
    const { command, directory, run } = this.#check
    const trial = await registerTrial(this.#parts, directory)
    try {
      const copy = await this.#alone(() => fillTrial(this.#parts, trial, merges, withIgnored))
      const key = keyOf(copy, trial.workspace, command, await fingerprintOf(copy, merges.flat()))
      const known = this.#verdicts.get(key)
      if (known) return known
      const result = await run(copy.worker, command)
      if (result.verdict === 'passed' || exitedBadly(result)) this.#verdicts.set(key, result)
      return result
    } catch (error) {
      if (!isMusterError(error) || error.code !== 'too-large') throw error
      return { command, verdict: 'not started', output: error.message }
    } finally {
      await removeWorker(this.#parts, trial)
    }
  }
}
