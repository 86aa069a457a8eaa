import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { parse } from 'yaml'
import { z } from 'zod'
import { type PublicPackage, publicPackages } from '../pack.ts'
import { GENERATED, table } from './markdown.ts'

/** The part of a Schemastery schema that says what a setting is. */
interface Field {
  type: string
  dict?: Record<string, Field>
  meta: { default?: unknown; description?: string }
}

const Patch = z.array(
  z.object({ insert: z.array(z.object({ id: z.string(), name: z.string() })).default([]) }),
)

const INTRO = `No setting is required. Set one on its [row](glossary.md) in the profile's [patch file](installing.md#the-patch-file), \`$DSH_HOME/profiles/<profile>/cordis.patch.yml\`.
A running host applies the change at once. An entry replaces the row's whole \`config\`.

\`\`\`yaml
- id: background-agents
  config:
    maxBackgroundAgents: 8
    unattendedBudget: 5 USD
- id: team-rooms
  disabled: true
\`\`\`

An agent takes its settings from the row that started it. Where rows share a limit, such as \`unattendedBudget\`, the
strictest that you have set holds for all. \`team-rooms\` has \`unattendedBudget\`, \`outageWaitHours\` and \`prices\` too.

On DSH 0.2.1 with the panel installed, you can also choose **Plugins** in the sidebar and then a package. Its form has the
ceiling, the token budgets, how many agents work at once, approvals and prices. It checks them as the file is checked, and
saves them to the profile's patch file. Agents that are at work carry on. Every other setting can be changed only in the file.`

/** The rows that a package's patch adds and that load its own code. */
export function rowsOf({ dir }: PublicPackage): { id: string; name: string }[] {
  const patch = Patch.parse(
    parse(readFileSync(join(dir, 'cordis.patch.yml'), 'utf8'), { logLevel: 'silent' }),
  )
  return patch.flatMap(({ insert }) => insert).filter(({ name }) => name.startsWith('@dsh-muster/'))
}

function lines(fields: Record<string, Field>, prefix = ''): string[][] {
  return Object.entries(fields).flatMap(([name, { type, dict, meta }]) => {
    if (type === 'object' && dict) return lines(dict, `${prefix}${name}.`)
    const initial = meta.default === undefined ? 'unset' : `\`${JSON.stringify(meta.default)}\``
    return [[`\`${prefix}${name}\``, initial, meta.description ?? '']]
  })
}

/** docs/settings.md, from the built packages. */
export async function settingsPage(): Promise<string> {
  const rows = new Map<string, string[][]>()
  for (const each of publicPackages().filter(({ isDshPlugin }) => isDshPlugin)) {
    for (const { id, name } of rowsOf(each)) {
      const { Config } = (await import(createRequire(join(each.dir, 'package.json')).resolve(name))) as {
        Config?: Field
      }
      const settings = lines(Config?.dict ?? {})
      if (settings.length > 0) rows.set(id, settings)
    }
  }
  // A setting that is the same on every row that has `tokenBudget` is listed once.
  const starters = [...rows].filter(([, settings]) => settings.some(([name]) => name === '`tokenBudget`'))
  const has = (settings: string[][], line: string[]): boolean =>
    settings.some((each) => each.join() === line.join())
  const shared =
    starters[0]?.[1].filter((line) => starters.every(([, settings]) => has(settings, line))) ?? []
  const head = ['Setting', 'Default', 'Meaning']
  const sections = [...rows].flatMap(([id, settings]) => {
    const own = settings.filter((line) => !has(shared, line))
    return own.length > 0 ? [`## \`${id}\``, table(head, own)] : []
  })
  const where = `On each of ${starters.map(([id]) => `\`${id}\``).join(', ')}.`
  return `${['# Settings', GENERATED, INTRO, '## Every row that starts agents', where, table(head, shared), ...sections].join('\n\n')}\n`
}
