import { error, failureOf, InputError, type Problem, warning } from '../problem.ts'
import { Activity, type Request } from './activity.ts'
import { LogEvent, USED_TYPES } from './events.ts'
import { type Header, requireKnownFormat } from './header.ts'
import { readRecords } from './lines.ts'
import { eventsIn, isRow, type Row } from './rows.ts'
import type { LogSource } from './source.ts'
import { describeTool } from './tools.ts'

export interface Log {
  source: LogSource
  header: Header
}

export interface ReadOptions {
  /** Keeps a record of every write, which is the one thing that grows with the number of calls. */
  writes?: boolean
}

const MAX_DAMAGED_LINES = 10

/** One agent, as its log shows it. */
export class Agent {
  readonly header: Header
  readonly problems: Problem[] = []
  preset: string | undefined
  activity: Activity
  readonly #name: string
  readonly #keepWrites: boolean
  #request: Request | undefined
  #position = 0
  #afterDamage = false
  #seedOpen: boolean

  private constructor({ source, header }: Log, { writes = false }: ReadOptions) {
    this.header = header
    this.preset = header.agentPreset ?? undefined
    this.activity = new Activity(writes)
    this.#name = source.name
    this.#keepWrites = writes
    this.#seedOpen = header.isSeeded ?? false
  }

  /** Never rejects: what could not be read is among the agent's problems. */
  static async read(log: Log, options: ReadOptions = {}): Promise<Agent> {
    const agent = new Agent(log, options)
    try {
      await agent.#readEvents(log.source)
    } catch (cause) {
      agent.problems.push(failureOf(log.source.name, cause, agent.id))
    }
    return agent
  }

  get id(): string {
    return this.header.id
  }

  get depth(): number {
    return this.header.delegationDepth ?? 0
  }

  get isWorker(): boolean {
    return this.header.origin === 'subagent' || this.depth > 0
  }

  get wasReadWhole(): boolean {
    return this.problems.every(({ severity }) => severity === 'warning')
  }

  async #readEvents(source: LogSource): Promise<void> {
    requireKnownFormat(this.header.version)
    let records = 0
    const { torn } = await readRecords(source, (value, line) => {
      if (records++ > 0) this.#add(value, line)
    })
    if (torn) {
      const message = `${this.#name}: its tail is torn or still being written; all that is whole was read`
      this.problems.push(warning('torn-tail', message, this.id))
    }
    if (this.#seedOpen || this.#position < (this.header.seedLength ?? 0)) {
      this.activity = new Activity(this.#keepWrites)
      if (!torn) throw new InputError('damaged', 'it ends inside the events that it inherited')
    }
  }

  #add(row: unknown, line: number): void {
    if (!isRow(row)) return this.#damaged(line, 'is not a log event')
    const position = this.#advance(row, line)
    // Compaction appends shortened copies of earlier messages, with an object for `surfaceOp`.
    if (!USED_TYPES.has(row.type) || typeof row.surfaceOp === 'object') return
    const { data: event } = LogEvent.safeParse(row)
    if (!event) return this.#damaged(line, `is not a well-formed ${row.type} event`)
    this.#track(event)
    if (position < (this.header.seedLength ?? 0)) return
    this.activity.add(event, typeof row.time === 'number' ? row.time : undefined, this.#request)
  }

  /** Returns the row's place among the events, and notices lost or doubled ones by their numbers. */
  #advance(row: Row, line: number): number {
    const seq = row.seq ?? row.seq0
    const position = typeof seq === 'number' ? seq : this.#position
    if (position !== this.#position && !this.#afterDamage) {
      this.#damaged(line, `holds event ${position} where event ${this.#position} belongs`)
    }
    this.#afterDamage = false
    this.#position = position + eventsIn(row)
    return position
  }

  /** Follows the state that carries over from inherited events. */
  #track({ type, data }: LogEvent): void {
    if (type === 'agent-preset/selected') {
      this.preset = data.agentPreset
    } else if (type === 'request/header') {
      const { config, tools } = data.header
      this.#request = {
        model: config?.model,
        tools: Array.isArray(tools) ? tools.map(describeTool) : undefined,
      }
    } else if (type === 'session/end-seed' && data.inherited && this.header.isSeeded) {
      // From format 2 only the last such marker tells where the inherited events end.
      this.activity = new Activity(this.#keepWrites)
      this.#seedOpen = false
    }
  }

  #damaged(line: number, fault: string): void {
    if (this.problems.length === MAX_DAMAGED_LINES) {
      throw new InputError('damaged', `too many lines are damaged; reading stopped at line ${line}`)
    }
    this.#afterDamage = true
    this.problems.push(error('damaged', `${this.#name}: line ${line} ${fault}`, this.id))
  }
}

/** How problems name an agent. */
export function nameOf({ id, isWorker, activity: { label, title } }: Agent): string {
  if (label !== undefined) return `agent ${JSON.stringify(label)} (${id})`
  if (title && !isWorker) return `conversation ${JSON.stringify(title)} (${id})`
  return `${isWorker ? 'agent' : 'root'} ${id}`
}
