// Where roles and teams are looked for. Of two with one name, the one in the earlier folder counts.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { topOf } from '../fence/files/repositories.ts'

export interface Folder {
  path: string
  /** It is Muster's, not another tool's. */
  own: boolean
}

const OTHER_TOOLS = ['.claude/agents', '.opencode/agents', '.opencode/agent']

/** The workspace, then the top of its repository. */
export const projectsOf = async (workspace: string | undefined): Promise<string[]> =>
  workspace === undefined ? [] : [...new Set([workspace, await topOf(workspace)])]

const own = (...parts: string[]): Folder => ({ path: join(...parts), own: true })

const existing = (folders: Folder[]): Folder[] => folders.filter(({ path }) => existsSync(path))

export const roleFolders = (projects: string[], home: string): Folder[] =>
  existing([
    ...projects.flatMap((project) => [
      own(project, '.muster/roles'),
      ...OTHER_TOOLS.map((folder) => ({ path: join(project, folder), own: false })),
    ]),
    own(home, 'roles'),
  ])

export const teamFolders = (projects: string[], home: string, shipped: string[]): Folder[] =>
  existing([
    ...projects.map((project) => own(project, '.muster/teams')),
    own(home, 'teams'),
    ...shipped.map((folder) => own(folder)),
  ])
