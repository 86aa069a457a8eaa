import { randomUUID } from 'node:crypto'
import {
  bothChecks,
  type CheckResult,
  detach,
  formatReceipt,
  MusterError,
  quotedOutput,
  type Receipt,
  wordFailure,
} from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import {
  type Author,
  type Board,
  boardOf,
  changeBoard,
  changeTask,
  labelOf,
  type Origin,
  type Task,
  taskId,
  type TaskOutcome,
} from '@dsh-muster/runtime/rooms'
import { type Group, MUSTER } from './group.ts'
import type { Groups } from './groups.ts'
import { toChair, WHAT_NOW } from './to-chair.ts'
import { applyUpdate, checkUpdate, type Update } from './update.ts'

export interface Updated extends TaskOutcome {
  check?: CheckResult
  /** What its caller should do about a check that did not pass. */
  next?: string
}

/** The member whose files a task is about. One that fell to the chair was worked on by its last owner. */
const workerOf = ({ takenFrom, owner }: Task, by: string): string => takenFrom ?? owner?.id ?? by

export function checkOf(group: Group, task: Task, worker: string): string | undefined {
  return bothChecks(group.room.has(worker) ? group.stateOf(worker).check : undefined, task.check)
}

interface Attempt {
  chair: string
  task: number
  stop: AbortController
  outcome: Promise<Updated>
}

/** Updates tasks. A completion takes effect only once the task's check has passed and its work can be handed on. */
export class Completions {
  readonly #groups: Groups
  /** By the token of the completion that is under way. */
  readonly #attempts = new Map<string, Attempt>()

  constructor(groups: Groups) {
    this.#groups = groups
  }

  async update(
    caller: string,
    origin: Origin,
    id: string,
    typed: Update,
    signal?: AbortSignal,
  ): Promise<Updated> {
    const { outcome, begun } = await this.#groups.act(caller, origin, (group, author) => {
      const update = checkUpdate(group, author, typed)
      const changed = changeTask(group.room, author, (board) => {
        const task = applyUpdate(group, board, author, id, update)
        return update.status === 'completed' ? begin(group, board, author, task, update.result) : task
      })
      const task = boardOf(group.room).find(id)
      return {
        outcome: changed,
        begun: update.status === 'completed' && task.completing && { chair: group.chair, task, author },
      }
    })
    if (!begun) return outcome
    const attempt = this.#attempt(begun.chair, begun.task, begun.author)
    const stop = (): void => attempt.stop.abort()
    signal?.addEventListener('abort', stop)
    if (signal?.aborted) stop()
    return attempt.outcome.finally(() => signal?.removeEventListener('abort', stop))
  }

  /** Runs again the checks that a crash cut off. */
  takeUp(group: Group): void {
    for (const task of boardOf(group.room).open.filter(({ completing }) => completing))
      group.room.ledger.afterCommit(() =>
        detach(`the check of ${labelOf(task)}`, () =>
          this.#attempt(group.chair, task, MUSTER).outcome.catch(() => {}),
        ),
      )
  }

  /** For a host that resumes nothing. Their owners have to complete them again. */
  abandon({ room }: Group): void {
    changeBoard(room, MUSTER, (board) => {
      for (const task of board.open.filter(({ completing }) => completing))
        board.note(task, { completing: undefined })
    })
  }

  /** To be called when a room has changed. */
  stopOvertaken(): void {
    for (const [token, { chair, task, stop }] of this.#attempts) {
      const group = this.#groups.of(chair)
      if (!group || boardOf(group.room).at(task)?.completing?.token !== token) stop.abort()
    }
  }

  #attempt(chair: string, task: Task, author: Author): Attempt {
    const token = task.completing?.token ?? ''
    const stop = new AbortController()
    const attempt = this.#attempts.get(token) ?? {
      chair,
      task: task.number,
      stop,
      outcome: this.#finish(chair, task, author, stop.signal).finally(() => this.#attempts.delete(token)),
    }
    this.#attempts.set(token, attempt)
    return attempt
  }

  async #finish(chair: string, begun: Task, author: Author, signal: AbortSignal): Promise<Updated> {
    const groups = this.#groups
    const { muster, settings } = groups
    const id = taskId(begun.number)
    const { token, by = '', text } = begun.completing ?? {}
    const worker = workerOf(begun, by)
    const settle = <T>(work: (group: Group) => T): Promise<T> =>
      groups.act(chair, author.origin, (group) => {
        if (boardOf(group.room).find(id).completing?.token !== token)
          throw new MusterError('task-changed', { task: id })
        return work(group)
      })
    try {
      const command = await groups.look(chair, (group) => checkOf(group, begun, worker))
      const check =
        command === undefined ? undefined : await muster.agents.checks.run(worker, command, signal)
      if (check && check.verdict !== 'passed')
        return await settle((group) => turnDown(group, author, id, check, settings.maxCheckAttempts))
      const files = await fenceOf(muster).handovers.offer(worker)
      return await settle((group) => ({
        ...changeTask(group.room, author, (board) =>
          complete(group, board, board.note(board.find(id), { lastCheck: check }), by, text, files),
        ),
        check,
      }))
    } catch (error) {
      // After a shutdown the mark has to stay, for the next start.
      if (!muster.host.process.closing)
        await settle(({ room }) =>
          changeTask(room, author, (board) => board.note(board.find(id), { completing: undefined })),
        )
      throw error
    }
  }
}

function begin(group: Group, board: Board, author: Author, task: Task, text: string | undefined): Task {
  const worker = workerOf(task, author.id)
  // A call that is repeated after a crash joins the check that is being run again.
  const token = task.completing?.token ?? randomUUID()
  const begun = board.beginToComplete(task, author, author.id === group.chair, { token, by: author.id, text })
  const isQuick = checkOf(group, task, worker) === undefined && !group.agent(worker)?.policy.ownFolder
  return isQuick
    ? complete(group, board, board.note(begun, { lastCheck: undefined }), author.id, text, {})
    : begun
}

function complete(
  group: Group,
  board: Board,
  task: Task,
  by: string,
  text: string | undefined,
  files: Partial<Receipt>,
): Task {
  const worker = workerOf(task, by)
  const agent = group.agent(worker)
  const whole = agent && group.muster.agents.views.receipt(agent)
  // Its last check may have been that of another task.
  const check = checkOf(group, task, worker) === undefined ? undefined : whole?.check
  const author = group.author(by)
  if (by !== group.chair) group.note(by, { spoke: true, completed: true, lapses: {} })
  const makers = [...new Set([...(task.makers ?? []), worker])]
  return board.complete(board.note(task, { makers, takenFrom: undefined }), author, true, {
    by: author.name,
    text,
    receipt: whole && formatReceipt({ ...whole, ...files, check }),
    isAwaited: (by !== group.chair && text === undefined && group.isBusy(by)) || undefined,
  })
}

/** Its owner goes on, unless it is out of attempts or can do nothing about the cause. */
function turnDown(
  group: Group,
  author: Author,
  id: string,
  check: CheckResult,
  maxAttempts: number,
): Updated {
  const { room } = group
  const { command, verdict, exit = verdict, output } = check
  const before = boardOf(room).find(id)
  const by = before.completing?.by ?? ''
  const said = before.completing?.text
  const counts = by !== group.chair
  const checkFailures = (before.checkFailures ?? 0) + Number(counts && verdict === 'failed')
  const givesUp = counts && (verdict === 'not started' || checkFailures >= maxAttempts)
  room.log({ code: 'check-failed', params: { task: labelOf(before), exit } })
  const outcome = changeTask(room, author, (board) => {
    const task = board.note(board.find(id), { checkFailures, completing: undefined, lastCheck: check })
    return givesUp ? toChair(group, board, task) : task
  })
  if (givesUp) {
    const what =
      verdict === 'failed'
        ? `failed ${checkFailures} times for ${before.owner?.name} (${exit})`
        : 'could not start'
    group.tellChair(
      `task:${before.number}`,
      `${labelOf(before)} falls to you. Its check ${JSON.stringify(command)} ${what}:\n${quotedOutput(output)}\n${said ? `Its result was: ${JSON.stringify(said)}\n` : ''}${WHAT_NOW} You can also change its check.`,
    )
    return {
      ...outcome,
      check,
      next: 'The task has gone back to the chair, with this output. Do no more on it.',
    }
  }
  const then = `set ${id} to completed again.`
  // After a crash no call waits for the result.
  if (author === MUSTER)
    room.tell(by, wordFailure(check, maxAttempts - checkFailures, then), { wake: true, about: `check:${id}` })
  const where = before.takenFrom
    ? ` It ran where ${group.agent(before.takenFrom)?.name} worked. With owner "chair" it runs in the workspace.`
    : ''
  const left = counts ? ` Attempts left: ${maxAttempts - checkFailures}.` : where
  return {
    ...outcome,
    check,
    next: `${id} is not completed. Mend the cause without weakening the tests, then ${then}${left}`,
  }
}
