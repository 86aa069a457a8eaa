import { globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { parse, stringify } from 'yaml'
import { z } from 'zod'
import { REPO } from '../pack.ts'
import { LIST_AGENTS, PARTS, personaRows } from './parts.ts'

const Recipe = z.strictObject({
  name: z.string(),
  description: z.string(),
  order: z.number(),
  parts: z.array(z.enum(Object.keys(PARTS) as (keyof typeof PARTS)[])),
})

const NOTICE = '# Generated from persona.txt and recipe.yml by `pnpm run presets`. Edit those.\n'

/** Each folder in presets/ that has a recipe. Its name is the preset's id. */
export const presetFolders = (): string[] =>
  globSync('presets/*/recipe.yml', { cwd: REPO })
    .toSorted()
    .map((recipe) => join(REPO, dirname(recipe)))

const readText = (file: string): string =>
  new TextDecoder().decode(readFileSync(file)).replaceAll('\r\n', '\n')

/** The files for one preset, by their paths: a folder for DSH up to 0.1.6, and a definition for later releases. */
export function compose(folder: string): Map<string, string> {
  const { parts, ...metadata } = Recipe.parse(parse(readText(join(folder, 'recipe.yml'))))
  const id = basename(folder)
  const persona = personaRows(readText(join(folder, 'persona.txt')).trim())
  const rows = parts.flatMap((part) => PARTS[part])
  const plugins = [persona.inDefinition, ...rows.filter((row) => row !== LIST_AGENTS)]
  const file = (name: string, content: object): [string, string] => [
    join(folder, 'composed', id, name),
    NOTICE + stringify(content, { lineWidth: 0, aliasDuplicateObjects: false }),
  ]
  return new Map([
    file('preset.yml', metadata),
    file('agent.cordis.yml', [persona.inFolder, ...rows]),
    [join(folder, 'composed', `${id}.json`), `${JSON.stringify({ id, ...metadata, plugins }, null, 2)}\n`],
  ])
}
