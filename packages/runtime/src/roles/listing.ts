// What a person and a model are told of the roles and teams that were found.
import { fromWorkspace } from '../paths.ts'
import { disarm, oneLine, preview } from '../text.ts'
import type { Broken, Catalogue } from './catalogue.ts'
import type { Role } from './role-file.ts'
import type { Team } from './team-file.ts'

export interface Found {
  roles: Catalogue<Role>
  teams: Catalogue<Team>
}

const LINE_CHARS = 140
const PROMPT_CHARS = 2400

const NOTHING =
  'No roles or teams were found. A role is a Markdown file in .muster/roles, .claude/agents or .opencode/agents, and a team is a YAML file in .muster/teams.'

const lineOf = ({ name, description }: Role | Team, max = LINE_CHARS): string =>
  disarm(preview(`- ${name}${description ? `: ${description}` : ''}`, max))

/** A line for each, within a fixed size. Descriptions give way before names do. */
export function promptLines(items: (Role | Team)[]): string {
  const share = Math.min(LINE_CHARS, Math.floor(PROMPT_CHARS / items.length) - 1)
  const lines = items.map((item) =>
    share > item.name.length + 24 ? lineOf(item, share) : lineOf({ ...item, description: '' }),
  )
  let size = 0
  const shown = lines.filter((line) => (size += line.length + 1) <= PROMPT_CHARS)
  const more = lines.length - shown.length
  return [...shown, ...(more > 0 ? [`There are ${more} more, which the person may name.`] : [])].join('\n')
}

export const placeOf = (
  { path, line }: Pick<Broken, 'path' | 'line'>,
  workspace: string | undefined,
): string => oneLine(fromWorkspace(workspace, path)) + (line === undefined ? '' : `:${line}`)

/** The text of `/agents roles`. */
export function listing({ roles, teams }: Found, workspace: string | undefined): string {
  const at = (file: Pick<Broken, 'path' | 'line'>): string => placeOf(file, workspace)
  const parts = {
    Roles: roles.usable.map((role) => [lineOf(role), at(role), ...role.notes].join(' · ')),
    Teams: teams.usable.map((team) => `${lineOf(team)} · ${at(team)}`),
    'Not used, since an earlier file has the name': [...roles.hidden, ...teams.hidden].map(
      (file) => `- ${file.name} · ${at(file)}`,
    ),
    Broken: [...roles.broken, ...teams.broken].map((file) => `- ${at(file)}: ${file.cause}`),
  }
  const texts = Object.entries(parts).flatMap(([title, lines]) =>
    lines.length > 0 ? [`${title}:\n${lines.join('\n')}`] : [],
  )
  return texts.join('\n\n') || NOTHING
}
