import yaml from 'js-yaml'
import * as z from 'zod'
import { error, InputError, type Problem } from '../problem.ts'

/** A `!!js` value. It is kept as text and never evaluated. */
export class Expression {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }

  toJSON(): string {
    return `!!js ${this.source}`
  }
}

/** The loader's own parser and schema, so that a file is accepted here exactly when it is there. */
const DIALECT = yaml.JSON_SCHEMA.extend(
  new yaml.Type('tag:yaml.org,2002:js', {
    kind: 'scalar',
    resolve: (data) => typeof data === 'string',
    construct: (data: string) => new Expression(data),
  }),
)

const Entry = z.object({
  id: z.union([z.string(), z.number().transform(String)]).optional(),
  name: z.string().optional(),
  disabled: z.unknown().optional(),
  group: z.unknown().optional(),
  isolate: z.unknown().optional(),
  config: z.unknown().optional(),
  insert: z.array(z.unknown()).nullish(),
})

export type Entry = z.infer<typeof Entry>

export interface Row extends Entry {
  /** `conditional` when a `!!js` expression decides. A row in a disabled group is off. */
  state: 'on' | 'off' | 'conditional'
  isolated: boolean
}

const invalid = (message: string) => new InputError('invalid-config', message)

export function parseEntries(text: string): Entry[] {
  try {
    return entriesOf(yaml.load(text, { schema: DIALECT }), 'the file')
  } catch (cause) {
    if (!(cause instanceof yaml.YAMLException)) throw cause
    throw invalid(`the loader cannot parse it: ${cause.message.split('\n', 1).join('')}`)
  }
}

function entriesOf(list: unknown, where: string): Entry[] {
  if (!Array.isArray(list)) throw invalid(`${where} must be a YAML list; write [] for an empty one`)
  return list.map((value, index) => {
    const parsed = Entry.safeParse(value)
    if (parsed.success) return parsed.data
    const faults = parsed.error.issues.map(({ path, message }) => [...path, message].map(String).join(': '))
    throw invalid(`entry ${index + 1} of ${where}: ${faults.join('; ')}`)
  })
}

export const insertedBy = ({ insert }: Entry): Entry[] => entriesOf(insert ?? [], 'an insert')

export function stateOf({ disabled }: Entry): Row['state'] {
  if (disabled instanceof Expression) return 'conditional'
  return disabled ? 'off' : 'on'
}

/** Every row, those inside groups too. */
export function flatten(entries: Entry[], group?: Row, seen = new Set<unknown>()): Row[] {
  return entries.flatMap((entry) => {
    const own = stateOf(entry)
    const state = own === 'off' || !group || group.state === 'on' ? own : group.state
    const row = { ...entry, state, isolated: Boolean(entry.isolate || group?.isolated) }
    if (!entry.group || !Array.isArray(entry.config)) return [row]
    // YAML aliases could otherwise nest a group in itself, or multiply it without bound.
    if (seen.has(entry.config)) throw invalid(`group "${rowName(entry)}" repeats the rows of another`)
    seen.add(entry.config)
    return [row, ...flatten(entriesOf(entry.config, `group "${rowName(entry)}"`), row, seen)]
  })
}

export const rowName = ({ id, name }: Entry): string => id ?? name ?? '(no id)'

export const setting = ({ config }: Entry, key: string): unknown =>
  config instanceof Expression ? config : z.record(z.string(), z.unknown()).safeParse(config).data?.[key]

export function repeatedIds(rows: Row[]): Problem[] {
  return [...Map.groupBy(rows, ({ id }) => id)].flatMap(([id, same]) =>
    id !== undefined && same.length > 1
      ? [
          error(
            'repeated-id',
            `row id "${id}" is used ${same.length} times; DSH needs each to be unique to boot`,
          ),
        ]
      : [],
  )
}
