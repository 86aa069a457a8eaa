import { createHash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { basename } from 'node:path'

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12)

/** The folder name for a project: its own name, made unique by its path. */
export function projectId(directory: string): string {
  const name = basename(directory).replaceAll(/[^\w-]+/g, '-')
  return `${name.slice(0, 40) || 'project'}-${digest(directory)}`
}

/** A conversation's id where that is a plain folder name, and a digest of it otherwise. */
export const folderName = (id: string): string => (/^[\w-]{1,100}$/.test(id) ? id : `=${digest(id)}`)

export const filesIn = (dir: string): string[] =>
  existsSync(dir)
    ? readdirSync(dir, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => name)
    : []
