import { MusterError } from '../errors.ts'
import { nameKey } from '../text.ts'
import { isActive } from './machine/state.ts'
import type { AgentRecord } from './record.ts'

/** The agents under one root conversation, to look at. */
export class Tree {
  readonly root: string
  readonly #records = new Map<string, AgentRecord>()
  readonly #names = new Set<string>()

  constructor(root: string, records: AgentRecord[]) {
    this.root = root
    for (const record of records) this.add(record)
  }

  get records(): AgentRecord[] {
    return [...this.#records.values()]
  }

  get active(): AgentRecord[] {
    return this.records.filter(isActive)
  }

  get(id: string): AgentRecord | undefined {
    return this.#records.get(id)
  }

  require(id: string): AgentRecord {
    const record = this.get(id)
    if (!record) throw new MusterError('unknown-agent/page')
    return record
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

  find(ancestor: string, nameOrId: string): AgentRecord | undefined {
    const reachable = this.reachable(ancestor)
    const key = nameKey(nameOrId)
    return reachable.find(({ id }) => id === key) ?? reachable.find(({ name }) => nameKey(name) === key)
  }

  resolve(ancestor: string, nameOrId: string): AgentRecord {
    const found = this.find(ancestor, nameOrId)
    if (found) return found
    const known = this.reachable(ancestor).map(({ name }) => name)
    throw new MusterError('unknown-agent', { typed: nameOrId, known: known.reverse() })
  }

  /** `label`, or `label-2` and so on if it is taken. */
  freeName(label: string, alsoTaken: string[] = []): string {
    const taken = (key: string): boolean =>
      this.#names.has(key) || alsoTaken.some((name) => nameKey(name) === key)
    let name = label
    for (let nth = 2; taken(nameKey(name)); nth++) name = `${label}-${nth}`
    return name
  }

  protected noteName(record: AgentRecord, name: string): void {
    this.#names.delete(nameKey(record.name))
    this.#names.add(nameKey(name))
  }

  protected add(record: AgentRecord): void {
    this.#records.set(record.id, record)
    if (!record.oneShot) this.#names.add(nameKey(record.name))
  }
}
