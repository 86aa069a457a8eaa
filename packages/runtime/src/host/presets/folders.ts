// Presets as folders, for DSH up to 0.1.6. Loaded only there, since it needs a YAML parser.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { writeWhole } from '../../system/files.ts'
import { musterPath } from '../home.ts'
import { applyRecipe, type PresetRow, type Recipe } from './recipe.ts'

export interface Root {
  path: string
  trust: 'system' | 'user'
}

/** An expression that the host evaluates, in the form that its own parser gives it. */
const EXPRESSION = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ __jsExpr: source }) }

function standardIn(roots: Root[]): PresetRow[] {
  const file = roots.map(({ path }) => join(path, 'standard/agent.cordis.yml')).find(existsSync)
  if (!file) throw new Error('this DSH has no standard preset to build it from')
  return parse(readFileSync(file, 'utf8'), { customTags: [EXPRESSION] }) as PresetRow[]
}

/** Returns a root that holds the preset. It is named by its content, since hosts of two releases may share a home. */
export function writePreset(roots: Root[], recipe: Recipe, persona: string): Root {
  const { id, name, description, order } = recipe
  // The persona is `text` up to DSH 0.1.2, and `prefix` after it.
  const rows = applyRecipe(standardIn(roots), recipe, { text: persona, prefix: persona })
  const files = { 'preset.yml': { name, description, order }, 'agent.cordis.yml': rows }
  const path = musterPath('presets', hash('sha1', JSON.stringify(files)).slice(0, 12))
  mkdirSync(join(path, id), { recursive: true, mode: 0o700 })
  for (const [base, content] of Object.entries(files)) {
    const file = join(path, id, base)
    if (!existsSync(file)) writeWhole(file, `${JSON.stringify(content, null, 2)}\n`)
  }
  return { path, trust: 'system' }
}
