// Reads every file in some folders. It is imported only where there are such folders, to keep the boot short.
import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { codeOf, messageOf } from '../errors.ts'
import { nameKey, number, oneLine } from '../text.ts'
import { Fault } from './field.ts'
import type { Folder } from './folders.ts'
import { readRole, type Role } from './role-file.ts'
import { readTeam, type Team } from './team-file.ts'

export interface Broken {
  path: string
  line?: number
  cause: string
}

export interface Catalogue<Item> {
  usable: Item[]
  /** One with a `name` keeps that name from later files, which might allow more than it meant to. */
  broken: (Broken & { name?: string })[]
  /** Files whose name an earlier one has. */
  hidden: { name: string; path: string }[]
}

type Reader<Item> = (text: string, file: { name: string; path: string; own: boolean }) => Item | undefined

const MAX_FILE_BYTES = 100_000
const MAX_FILES = 500
/** Of any kind, so that a link to a large folder does not hold up a conversation. */
const MAX_ENTRIES = 5000

const causeOf = (error: unknown): string =>
  typeof codeOf(error) === 'string' ? `it cannot be read (${String(codeOf(error))})` : messageOf(error)

/** The files in a folder and below it, the nearest first. Links are followed, each folder once. */
async function filesIn(top: string, kind: RegExp, broken: Broken[]): Promise<string[]> {
  const [folders, seen, files] = [[top], new Set<string>(), [] as string[]]
  let count = 0
  for (const folder of folders) {
    try {
      const real = await realpath(folder)
      if (seen.has(real)) continue
      seen.add(real)
      const entries = await readdir(folder, { withFileTypes: true })
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (/^\.|^readme(\.|$)/i.test(entry.name)) continue
        if (++count > MAX_ENTRIES || (files.length === MAX_FILES && kind.test(entry.name))) {
          const cause = `only its first ${MAX_FILES} files, among ${number(MAX_ENTRIES)} entries, are read`
          broken.push({ path: top, cause })
          return files
        }
        const path = join(folder, entry.name)
        const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry
        if (target.isDirectory()) folders.push(path)
        else if (kind.test(entry.name)) files.push(path)
      }
    } catch (error) {
      broken.push({ path: folder, cause: causeOf(error) })
    }
  }
  return files
}

async function readText(path: string): Promise<string> {
  const info = await stat(path)
  if (!info.isFile()) throw new Error('it is not a plain file')
  if (info.size > MAX_FILE_BYTES) throw new Error(`it has more than ${number(MAX_FILE_BYTES)} bytes`)
  const bytes = await readFile(path)
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  const text = new TextDecoder(encoding).decode(bytes).replaceAll(/\r\n?/g, '\n')
  // A stray replacement character is common in published files, but another encoding gives many.
  const garbled = [...text.matchAll(/[\0\uFFFD]/g)]
  if (garbled.length * 100 <= text.length) return text
  throw new Fault(text.slice(0, garbled[0]?.index).split('\n').length, 'it is not UTF-8. Save it as that')
}

async function collect<Item extends { name: string }>(
  folders: Folder[],
  kind: RegExp,
  read: Reader<Item>,
): Promise<Catalogue<Item>> {
  const { usable, broken, hidden }: Catalogue<Item> = { usable: [], broken: [], hidden: [] }
  const taken = new Set<string>()
  const claim = (name: string): boolean => taken.size < taken.add(nameKey(name)).size
  for (const { path: folder, own } of folders) {
    for (const path of await filesIn(folder, kind, broken)) {
      const name = oneLine(parse(path).name)
      try {
        const item = read(await readText(path), { name, path, own })
        if (item && claim(item.name)) usable.push(item)
        else if (item) hidden.push({ name: item.name, path })
      } catch (error) {
        const line = error instanceof Fault ? error.line : undefined
        broken.push({ path, line, cause: causeOf(error), name: claim(name) ? name : undefined })
      }
    }
  }
  return { usable, broken, hidden }
}

export const readRoles = (folders: Folder[]): Promise<Catalogue<Role>> => collect(folders, /\.md$/i, readRole)

export const readTeams = (folders: Folder[]): Promise<Catalogue<Team>> =>
  collect(folders, /\.ya?ml$/i, readTeam)
