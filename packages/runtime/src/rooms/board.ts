import { MusterError } from '../errors.ts'
import { nameKey, oneLine, required } from '../text.ts'
import { type Objection, refuse } from './objection.ts'
import { type Holder, isFinished, type Result, type Task, taskId } from './task.ts'

const MAX_OPEN_TASKS = 200
const MAX_TITLE_CHARS = 200

type Notes = Partial<
  Pick<
    Task,
    | 'describedBy'
    | 'check'
    | 'lastCheck'
    | 'result'
    | 'remark'
    | 'reworks'
    | 'completing'
    | 'checkFailures'
    | 'rounds'
    | 'takenFrom'
    | 'makers'
  >
>

const FRESH_START: Notes = {
  completing: undefined,
  checkFailures: undefined,
  rounds: undefined,
  takenFrom: undefined,
}

export interface NewTask {
  title: string
  description?: string
  describedBy?: string
  owner?: Holder
  creator?: Holder
  dependsOn?: string[]
  check?: string
  card?: Task['card']
}

const numberIn = (typed: string): number => Number(/^#?t?(\d+)$/.exec(nameKey(typed))?.[1])
const checkTitle = (title: string): string => required('title', oneLine(title), MAX_TITLE_CHARS)

/** The rules of a task board, in memory. A change replaces the task, or throws and changes nothing. */
export class Board {
  readonly #tasks: Map<number, Task>
  #last: number

  /** `last` is the highest number given out. A lower one that is missing was finished and has been dropped. */
  constructor(tasks: readonly Task[], last: number) {
    this.#tasks = new Map(tasks.map((task) => [task.number, task]))
    this.#last = last
  }

  get tasks(): Task[] {
    return [...this.#tasks.values()]
  }

  get open(): Task[] {
    return this.tasks.filter((task) => !isFinished(task))
  }

  get last(): number {
    return this.#last
  }

  at(number: number): Task | undefined {
    return this.#tasks.get(number)
  }

  /** By `t3` or `3`. */
  find(typed: string): Task {
    const task = this.at(numberIn(typed))
    if (task) return task
    const open = this.open.map(({ number }) => taskId(number))
    throw new MusterError('unknown-task', { typed, known: open })
  }

  blockers({ dependsOn }: Task): number[] {
    return dependsOn.filter((number) => (this.at(number)?.status ?? 'completed') !== 'completed')
  }

  isReady(task: Task): boolean {
    const awaitsResult = (before: Task | undefined) =>
      before?.result?.isAwaited && before.owner?.id !== task.owner?.id
    return (
      task.status === 'pending' &&
      this.blockers(task).length === 0 &&
      !task.dependsOn.some((number) => awaitsResult(this.at(number)))
    )
  }

  /** All that it depends on, however indirectly, each after those that it depends on itself. */
  ancestors(task: Task, found = new Set<Task>()): Task[] {
    for (const before of task.dependsOn.flatMap((number) => this.at(number) ?? [])) {
      if (found.has(before)) continue
      this.ancestors(before, found)
      found.add(before)
    }
    return [...found]
  }

  /** The changes below enforce the three `whyNot` rules, and the panel asks them what it can offer. */
  whyNotChange(task: Task, by: string, overrules: boolean): Objection | undefined {
    const id = taskId(task.number)
    const { owner, status } = task
    if (isFinished(task)) return ['task-finished', { task: id, status, owner: owner?.name }]
    if (task.card) return ['external-task', { task: id, owner: owner?.name }]
    return owner && owner.id !== by && !overrules
      ? ['task-taken', { task: id, owner: owner.name }]
      : undefined
  }

  whyNotWorkOn(task: Task, by: string, overrules: boolean): Objection | undefined {
    const blockers = this.blockers(task).map(taskId)
    return (
      this.whyNotChange(task, by, overrules) ??
      (blockers.length > 0 ? ['task-blocked', { task: taskId(task.number), blockers }] : undefined)
    )
  }

  whyNotReset(task: Task, by: string, overrules: boolean): Objection | undefined {
    return overrules && !task.card && isFinished(task) ? undefined : this.whyNotChange(task, by, overrules)
  }

  add({ title, description = '', describedBy, owner, creator, dependsOn = [], check, card }: NewTask): Task {
    if (this.open.length >= MAX_OPEN_TASKS) throw new MusterError('board-full', { limit: MAX_OPEN_TASKS })
    const task: Task = {
      number: this.#last + 1,
      title: checkTitle(title),
      description,
      describedBy,
      status: card ? 'in_progress' : 'pending',
      owner,
      creator,
      dependsOn: [...new Set(dependsOn.map((typed) => this.#dependency(typed)))],
      check,
      card,
    }
    this.#last = task.number
    return this.#put(task)
  }

  claim(task: Task, by: Holder): Task {
    refuse(this.whyNotWorkOn(task, by.id, false))
    return this.#put({ ...task, status: 'in_progress', owner: by })
  }

  /** `overrules` lets it complete a task that another holds. */
  complete(task: Task, by: Holder, overrules: boolean, result?: Result): Task {
    return this.#put({
      ...this.beginToComplete(task, by, overrules, undefined),
      status: 'completed',
      result,
      remark: undefined,
      checkFailures: undefined,
    })
  }

  /** As `complete`, but the task stays in progress until its check has passed. */
  beginToComplete(task: Task, by: Holder, overrules: boolean, completing: Task['completing']): Task {
    refuse(this.whyNotWorkOn(task, by.id, overrules))
    return this.#put({ ...task, status: 'in_progress', owner: task.owner ?? by, completing })
  }

  /** Hands a task to `owner`, or to no one. Its new owner has yet to start on it. */
  assign(task: Task, owner: Holder | undefined, by: Holder, overrules: boolean): Task {
    refuse(this.whyNotChange(task, by.id, overrules))
    return owner?.id === task.owner?.id
      ? task
      : this.#put({ ...task, ...FRESH_START, status: 'pending', owner })
  }

  /** Takes a task back to `pending`. Only who overrules can reopen a finished one, which opens all that was built on it too. */
  reset(task: Task, by: Holder, overrules: boolean): Task {
    refuse(this.whyNotReset(task, by.id, overrules))
    const reopened = this.#reopen(task)
    for (let stale = this.#builtOnOpen(); stale; stale = this.#builtOnOpen()) this.#reopen(stale)
    return reopened
  }

  /** What depends on it stays blocked. */
  cancel(task: Task, by: Holder): Task {
    refuse(this.whyNotChange(task, by.id, true))
    return this.#put({ ...task, status: 'cancelled', completing: undefined })
  }

  setDependencies(task: Task, typed: string[], by: Holder): Task {
    refuse(this.whyNotChange(task, by.id, true))
    const dependsOn = [...new Set(typed.map((each) => this.find(each)))]
    const loop = dependsOn.find((each) =>
      [each, ...this.ancestors(each)].some(({ number }) => number === task.number),
    )
    if (loop)
      throw new MusterError('cycle/through', { task: taskId(task.number), other: taskId(loop.number) })
    const changed = this.#put({ ...task, dependsOn: dependsOn.map(({ number }) => number) })
    return this.blockers(changed).length > 0 ? this.#reopen(changed) : changed
  }

  note(task: Task, notes: Notes): Task {
    return this.#put({ ...task, ...notes })
  }

  /** Gives a task, open or not, to one who takes the place of its owner. */
  bequeath(task: Task, owner: Holder): Task {
    return this.#put({ ...task, ...FRESH_START, owner, status: isFinished(task) ? task.status : 'pending' })
  }

  edit(task: Task, text: { title?: string; description?: string }, by: Holder, overrules: boolean): Task {
    refuse(this.whyNotChange(task, by.id, overrules))
    const { title = task.title, description = task.description } = text
    return this.#put({ ...task, title: checkTitle(title), description })
  }

  /** Frees every open task of a member. */
  release(member: string): Task[] {
    return this.open
      .filter(({ owner }) => owner?.id === member)
      .map((task) => this.#put({ ...task, status: 'pending', owner: undefined }))
  }

  rename(owner: Holder): void {
    for (const task of this.tasks) if (task.owner?.id === owner.id) this.#put({ ...task, owner })
  }

  closeCard(task: Task, status: 'completed' | 'failed', description: string): Task {
    return this.#put({ ...task, status, description })
  }

  #reopen(task: Task): Task {
    // A check that passed was about work that no longer stands.
    const lastCheck = task.status === 'completed' ? undefined : task.lastCheck
    return this.#put({ ...task, status: 'pending', result: undefined, completing: undefined, lastCheck })
  }

  /** A task that was begun or completed on top of one that is open again. */
  #builtOnOpen(): Task | undefined {
    return this.tasks.find(
      (task) => ['in_progress', 'completed'].includes(task.status) && this.blockers(task).length > 0,
    )
  }

  /** A new task depends only on earlier ones, so the one cycle that can be asked for is on itself. */
  #dependency(typed: string): number {
    const number = numberIn(typed)
    if (number === this.#last + 1) {
      throw new MusterError('cycle', { task: taskId(number) })
    }
    if (number >= 1 && number <= this.#last && !this.at(number)) return number
    if (this.find(typed).card) throw new MusterError('external-task/dependency', { task: taskId(number) })
    return number
  }

  #put(task: Task): Task {
    this.#tasks.set(task.number, task)
    return task
  }
}
