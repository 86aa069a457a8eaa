import { MusterError } from '../errors.ts'
import { listOf, nameKey, quoted } from '../text.ts'
import { type AgentRecord, isActive } from './record.ts'

/** The agents under one root conversation. */
export class Tree {
  readonly root: string
  readonly #records = new Map<string, AgentRecord>()
  readonly #names = new Set<string>()
  /** In the order in which their status last changed, which is the order of the queue. */
  readonly #active = new Set<AgentRecord>()

  constructor(root: string, records: AgentRecord[]) {
    this.root = root
    for (const record of records) this.add(record)
    for (const record of this.active.sort((a, b) => a.since - b.since)) this.moved(record)
  }

  get records(): AgentRecord[] {
    return [...this.#records.values()]
  }

  get active(): AgentRecord[] {
    return [...this.#active]
  }

  get(id: string): AgentRecord | undefined {
    return this.#records.get(id)
  }

  add(record: AgentRecord): void {
    this.#records.set(record.id, record)
    if (!record.oneShot) this.#names.add(nameKey(record.name))
    this.moved(record)
  }

  moved(record: AgentRecord): void {
    this.#active.delete(record)
    if (isActive(record)) this.#active.add(record)
  }

  /** The agent, then its ancestors, nearest first. Empty for the root. */
  lineage(id: string): AgentRecord[] {
    const record = this.get(id)
    return record ? [record, ...this.lineage(record.parent)] : []
  }

  isBelow(record: AgentRecord, ancestor: string): boolean {
    return this.lineage(record.id).some(({ parent }) => parent === ancestor)
  }

  /** The agents that `ancestor` may name. */
  reachable(ancestor: string): AgentRecord[] {
    return this.records.filter((record) => !record.oneShot && this.isBelow(record, ancestor))
  }

  resolve(ancestor: string, nameOrId: string): AgentRecord {
    const reachable = this.reachable(ancestor)
    const key = nameKey(nameOrId)
    const found =
      reachable.find(({ id }) => id === key) ?? reachable.find(({ name }) => nameKey(name) === key)
    if (found) return found
    const names = reachable.map(({ name }) => JSON.stringify(name)).reverse()
    const known = names.length > 0 ? `Yours are: ${listOf(names, 30)}.` : 'You have started none.'
    throw new MusterError('unknown-agent', `No agent of yours is called ${quoted(nameOrId)}. ${known}`)
  }

  /** `label`, or `label-2` and so on if it is taken. */
  freeName(label: string, alsoTaken: string[] = []): string {
    const taken = (key: string): boolean =>
      this.#names.has(key) || alsoTaken.some((name) => nameKey(name) === key)
    let name = label
    for (let nth = 2; taken(nameKey(name)); nth++) name = `${label}-${nth}`
    return name
  }
}
