import { createHash } from 'node:crypto'
import { closeSync, openSync, readlinkSync, readSync, type Stats } from 'node:fs'
import type { Entry } from './disk.ts'
import { pause } from './pace.ts'

/** A file's content and permission bits. A link has its target for a hash and a folder has none; their modes tell them apart. */
export interface Version {
  hash: string
  mode: number
  /** Of a checked-out copy, which need not be read while it has the same. */
  stamp?: string | null
  /** Set where the project's repository has the content, so that it is not stored again. */
  blob?: string | null
}

/** A version, or null where there is nothing. */
export type State = Version | null

/** One path going from one state to another: on the disk, or as a recorded base. */
export interface FileStep {
  path: string
  before: State
  after: State
}

const LINK_MODE = 0o120000
const FOLDER_MODE = 0o40000

export function kindOf(state: State): 'file' | 'folder' | 'link' | 'missing' {
  if (!state) return 'missing'
  if (state.mode === LINK_MODE) return 'link'
  return state.mode & FOLDER_MODE ? 'folder' : 'file'
}

export const same = (a: State, b: State): boolean => a?.hash === b?.hash && a?.mode === b?.mode

export const reversed = (steps: readonly FileStep[]): FileStep[] =>
  steps.map(({ path, before, after }) => ({ path, before: after, after: before }))

export const stampOf = ({ size, mode, mtimeMs, ctimeMs }: Stats): string =>
  `${size} ${mode} ${mtimeMs} ${ctimeMs}`

const chunk = Buffer.allocUnsafe(2 ** 18)

/** Gives `use` a file piece by piece, and returns its hash. A piece is good only during that call. */
export async function hashOf(file: string, use?: (piece: Buffer) => void): Promise<string> {
  const hash = createHash('sha256')
  const descriptor = openSync(file, 'r')
  try {
    for (let read; (read = readSync(descriptor, chunk)) > 0; await pause()) {
      const piece = chunk.subarray(0, read)
      hash.update(piece)
      use?.(piece)
    }
  } finally {
    closeSync(descriptor)
  }
  return hash.digest('hex')
}

/** As `stateOf`, with an empty hash for a file. */
export function unreadStateOf(entry: Entry): State {
  if (entry.kind === 'file') return { hash: '', mode: entry.stats.mode & 0o777 }
  if (entry.kind === 'link') return { hash: readlinkSync(entry.location), mode: LINK_MODE }
  // Its owner must be able to fill a copy of it.
  return entry.kind === 'folder' ? { hash: '', mode: FOLDER_MODE | (entry.stats.mode & 0o777) | 0o700 } : null
}

export async function stateOf(entry: Entry): Promise<State> {
  const state = unreadStateOf(entry)
  return state && entry.kind === 'file' ? { ...state, hash: await hashOf(entry.location) } : state
}
