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
type Alone = <T>(job: () => Promise<T>) => Promise<T>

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
    const result = await this.#resultWith(merges)
    const { command, verdict, exit = '', output } = result
    if (verdict === 'passed') return result
    const before = await this.#resultWith([])
    if (before.verdict === 'failed' && verdict === 'failed') return result
    if (before.verdict !== 'passed' && verdict === 'not started')
      return new MusterError('check-not-started', { command, cause: quotedOutput(output) })
    // The merge brings the check itself, so there was no passing workspace to break.
    if (before.verdict === 'not started') return result
    return new MusterError('check-failed', { command, exit: exit || verdict, output: quotedOutput(output) })
  }

  async #resultWith(merges: readonly FileStep[][]): Promise<CheckResult> {
    const { command, directory, run } = this.#check
    const trial = await registerTrial(this.#parts, directory)
    try {
      const copy = await this.#alone(() => fillTrial(this.#parts, trial, merges))
      const key = keyOf(copy, trial.workspace, command, await fingerprintOf(copy, merges.flat()))
      const known = this.#verdicts.get(key)
      if (known) return known
      const result = await run(copy.worker, command)
      // How long a check takes, and whether it starts, says as much about the machine as about the files.
      if (result.verdict === 'passed' || result.exit?.startsWith('exit')) this.#verdicts.set(key, result)
      return result
    } catch (error) {
      if (!isMusterError(error) || error.code !== 'too-large') throw error
      return { command, verdict: 'not started', output: error.message }
    } finally {
      await removeWorker(this.#parts, trial)
    }
  }
}
