import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { idKey, quoted } from '../text.ts'

/** What is wrong with a file, and on which line. */
export class Fault extends Error {
  readonly line: number

  constructor(line: number, cause: string) {
    super(cause)
    this.line = line
  }
}

interface Source {
  document?: Document
  lineAt: (offset: number) => number
}

const [YES, NO] = [
  ['true', 'yes', 'on'],
  ['false', 'no', 'off'],
]

/** A value in a file. It knows its key and its line, so that each way of reading it can say what is wrong where. */
export class Field {
  readonly key: string
  readonly line: number
  readonly #node: unknown
  readonly #source: Source

  /** `node` is one of YAML's, or text. */
  constructor(key: string, line: number, node: unknown, source: Source = { lineAt: () => line }) {
    this.key = key
    this.line = line
    const resolved = isAlias(node) && source.document ? node.resolve(source.document) : node
    this.#node = isScalar(resolved) ? String(resolved.value) : (resolved ?? '')
    this.#source = source
  }

  get isBlank(): boolean {
    return typeof this.#node === 'string' && ['', '~', 'null'].includes(this.#node.trim())
  }

  get isMap(): boolean {
    return isMap(this.#node)
  }

  fault(cause: string): Fault {
    return new Fault(this.line, `${this.key ? quoted(this.key) : 'it'} ${cause}`)
  }

  text(): string {
    if (typeof this.#node === 'string') return this.#node.trim()
    throw this.fault('must be text. Put it in quotes')
  }

  choice<const Choice extends string>(choices: readonly Choice[]): Choice {
    const found = choices.find((each) => idKey(each) === idKey(this.text()))
    if (found) return found
    throw this.fault(`must be one of: ${choices.join(', ')}`)
  }

  flag(): boolean {
    const word = idKey(this.text())
    if (YES.includes(word) || NO.includes(word)) return YES.includes(word)
    throw this.fault('must be true or false')
  }

  /** A single text counts as a list of one. */
  items(): Field[] {
    if (typeof this.#node === 'string') return [this]
    if (!isSeq(this.#node)) throw this.fault('must be a list, with a dash before each entry')
    return this.#node.items.map((item) => new Field(this.key, this.#lineOf(item), item, this.#source))
  }

  entries(): Field[] {
    if (this.isBlank) return []
    if (!isMap(this.#node)) throw this.fault('must have lines of the form "key: value"')
    return this.#node.items.map(
      ({ key, value }) => new Field(String(key), this.#lineOf(key), value, this.#source),
    )
  }

  #lineOf(node: unknown): number {
    const [offset] = (node as { range?: number[] } | null)?.range ?? []
    return offset === undefined ? this.line : this.#source.lineAt(offset)
  }
}

/** Reads strict YAML in which every plain value is text. */
export function readYaml(text: string, firstLine = 1): Field {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1
  const [error] = document.errors
  if (error) throw new Fault(lineAt(error.pos[0]), `it is not valid YAML (${error.message})`)
  visit(document, {
    Node(_key, node) {
      // YAML would drop the sign from `check: ! grep TODO`, and all of `tools: *x`.
      if (isAlias(node) ? !node.resolve(document) : node.tag)
        throw new Fault(lineAt(node.range?.[0] ?? 0), 'a value that starts with ! or * needs quotes')
    },
  })
  return new Field('', firstLine, document.contents, { document, lineAt })
}

/** The entries that are not blank, by key, in whatever case and with or without dashes. */
export function byKey<const Key extends string>(
  entries: Field[],
  keys: readonly Key[],
  mayIgnore: (key: string) => boolean = () => false,
): Partial<Record<Key, Field>> {
  const found: Partial<Record<Key, Field>> = {}
  for (const entry of entries) {
    const key = keys.find((each) => idKey(each) === idKey(entry.key))
    if (!key && !mayIgnore(entry.key)) throw entry.fault(`is not a key here. Use: ${keys.join(', ')}`)
    if (key && found[key]) throw entry.fault('is given twice')
    if (key && !entry.isBlank) found[key] = entry
  }
  return found
}
