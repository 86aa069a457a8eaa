import { parseJson } from '@dsh-muster/runtime/json'
import * as z from 'zod'
import type { ToolSchema } from './events.ts'

const SHELLS = new Set(['bash', 'pwsh', 'powershell', 'shell', 'sh', 'zsh', 'terminal_send'])

export const isShellName = (name: string): boolean => SHELLS.has(name.toLowerCase())

const Schema = z.object({
  properties: z.record(z.string(), z.unknown()).default({}),
  anyOf: z.array(z.unknown()).default([]),
  oneOf: z.array(z.unknown()).default([]),
  allOf: z.array(z.unknown()).default([]),
})

function parameterNames(parameters: unknown): Set<string> {
  const names = new Set<string>()
  const schemas = [parameters]
  for (const candidate of schemas) {
    const { data } = Schema.safeParse(candidate)
    if (!data) continue
    for (const name of Object.keys(data.properties)) names.add(name)
    for (const branch of [data.anyOf, data.oneOf, data.allOf].flat()) schemas.push(branch)
  }
  return names
}

export interface OfferedTool {
  name: string
  /** Set for a shell only: whether its schema has `run_in_background`. */
  background?: boolean
}

export function describeTool({ name, parameters }: ToolSchema): OfferedTool {
  const names = parameterNames(parameters)
  const background = names.has('run_in_background')
  // A shell under another name still gives itself away by running a command in the background.
  return isShellName(name) || (background && names.has('command')) ? { name, background } : { name }
}

const FILE_TOOLS = new Set(['write', 'edit', 'str_replace_editor', 'apply_patch'])
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+)$/gm

const Arguments = z.record(z.string(), z.unknown()).catch({})

/** A call's arguments are logged as JSON text, and those of a nested call as they are. */
export const argumentsOf = (logged: unknown): Record<string, unknown> =>
  Arguments.parse(typeof logged === 'string' ? parseJson(logged) : logged)

/** The paths that a call asks to change. `null` stands for one that its arguments do not give. */
export function writeTargets(tool: string, logged: unknown): (string | null)[] {
  if (!FILE_TOOLS.has(tool)) return []
  const args = argumentsOf(logged)
  if (tool === 'apply_patch') {
    const patch = [...Object.values(args), logged].filter((value) => typeof value === 'string').join('\n')
    const paths = Array.from(patch.matchAll(PATCHED_FILE), ([, path = '']) => path.trim())
    return paths.length > 0 ? paths : [null]
  }
  if (tool === 'str_replace_editor' && args.command === 'view') return []
  const path = args.file_path ?? args.path
  return [typeof path === 'string' ? path : null]
}

const WRITTEN_PATH =
  /^(?:<path>(.+)<\/path>$|The file (.+) has been (?:updated|edited)|New file created successfully at: (.+))/

const REFUSED_PATH = /^Error: (".+?") was not written\./

/** The path that the host changed or the fence refused, which settles what a relative one meant. */
export function reportedPath(result: string): string | undefined {
  const [firstLine = ''] = result.split('\n', 1)
  const written = WRITTEN_PATH.exec(firstLine)
  if (written) return written[1] ?? written[2] ?? written[3]
  const [, quoted] = REFUSED_PATH.exec(firstLine) ?? []
  return quoted && z.string().safeParse(parseJson(quoted)).data
}
