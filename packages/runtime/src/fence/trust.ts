import { fits } from '../wildcards.ts'

/** The tools that a person lets workers use although the fence cannot confine them. */
export class TrustedTools {
  /** By row, the names and patterns that a person has set. */
  readonly #lists = new Map<string, readonly string[]>()

  configure(row: string, patterns: readonly string[]): void {
    const written = patterns.map((each) => each.trim().toLowerCase()).filter(Boolean)
    if (written.length > 0) this.#lists.set(row, written)
    else this.#lists.delete(row)
  }

  get isEmpty(): boolean {
    return this.#lists.size === 0
  }

  /** Where several rows have a list, the strictest wins: the tool must be on each. */
  has(tool: string): boolean {
    const isOn = (list: readonly string[]): boolean => list.some((each) => fits(each, tool.toLowerCase()))
    return !this.isEmpty && [...this.#lists.values()].every(isOn)
  }
}
