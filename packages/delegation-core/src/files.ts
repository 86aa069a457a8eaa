import { createHash, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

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

/** Writes all of `text` or none of it, for the owner's eyes only. */
export function writePrivately(path: string, text: string): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`)
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}
