import type { CheckResult } from '../phrases/checks.ts'
import type { Origin } from '../phrases/timeline.ts'

/** Only a card can fail. */
export type TaskStatus = 'pending' | 'in_progress' | 'completed' | 'failed' | 'cancelled'

export interface Holder {
  id: string
  name: string
}

/** What a completion carries. */
export interface Result {
  by: string
  text?: string
  receipt?: string
  /** It is to be its owner's closing text. Until then no one else is told that the task is completed. */
  isAwaited?: boolean
}

export interface Remark {
  by: string
  origin?: Origin
  text: string
}

export interface Task {
  readonly number: number
  readonly title: string
  readonly description: string
  /** The byline of whoever last wrote its description. */
  readonly describedBy?: string
  readonly status: TaskStatus
  readonly owner?: Holder
  /** Missing on a task that an earlier release stored. */
  readonly creator?: Holder
  readonly dependsOn: readonly number[]
  /** Set on a task that stands for an agent in another runtime, which only `host`'s bridge can close. */
  readonly card?: { trace: string; host: string }
  /** The rest is for a group's task. */
  readonly check?: string
  readonly lastCheck?: CheckResult
  readonly result?: Result
  /** Why it was last sent back, handed back or cancelled. */
  readonly remark?: Remark
  /** Each reason for which it was sent back. They stay when it is completed again. */
  readonly reworks?: readonly Remark[]
  /** A completion that waits for its check. Any change of the task's status or owner ends it. */
  readonly completing?: { token: string; by: string; text?: string }
  /** How often its check has failed, and how often it was sent back, with this owner. */
  readonly checkFailures?: number
  readonly rounds?: number
  /** The member that had it before it fell to the chair. */
  readonly takenFrom?: string
  /** Those who have completed it, in order. Each built on the work of those before. */
  readonly makers?: readonly string[]
}

export const taskId = (number: number): string => `t${number}`
export const isFinished = ({ status }: Pick<Task, 'status'>): boolean =>
  status !== 'pending' && status !== 'in_progress'
