import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { failureOf, InputError, type Problem, warning } from '../problem.ts'
import type { Log } from './agent.ts'
import { Catalog } from './catalog.ts'
import { fileSource, formatOf, hasHostName, type LogSource, stemOf } from './source.ts'

const SEARCH_LEVELS = 4

export interface Selection {
  logs: Log[]
  /** The ids of all sessions that were seen, selected or not. */
  seen: Set<string>
  problems: Problem[]
}

/** Selects what a file or folder stands for: its own logs, and their descendants nearby. */
export async function selectPath(path: string): Promise<Selection> {
  const isFolder = statSync(path).isDirectory()
  const catalog = new Catalog()
  const sources = isFolder ? catalog.list(sessionsFolder(path), SEARCH_LEVELS) : formatsOf(path)
  const selection = await selectAll(sources, catalog)
  const [only, ...others] = selection.logs
  if (!only || others.length > 0) return selection
  if (!isFolder || dirname(only.source.name) === path) await addDescendants(selection, only)
  return selection
}

export async function selectAll(sources: LogSource[], catalog = new Catalog()): Promise<Selection> {
  if (sources.length === 0 && catalog.unread.size === 0) {
    throw new InputError(
      'unreadable',
      'it holds no session log; DSH keeps them in its home, by default ~/.dsh',
    )
  }
  const problems: Problem[] = []
  const logs = distinct(await catalog.read(sources), problems)
  for (const [name, cause] of catalog.unread) problems.push(failureOf(name, cause))
  return { logs, seen: new Set(logs.map(({ header }) => header.id)), problems }
}

/** A file that a migration left behind stands for the log that replaced it. */
const formatsOf = (file: string): LogSource[] => [
  fileSource(file),
  ...new Catalog()
    .list(dirname(file), 0)
    .filter(({ name }) => stemOf(name) === stemOf(file) && formatOf(name) > formatOf(file)),
]

/** In a DSH home, only `sessions` holds logs. */
function sessionsFolder(path: string): string {
  const sessions = join(path, 'sessions')
  return existsSync(sessions) && existsSync(join(path, 'profiles')) ? sessions : path
}

async function addDescendants(selection: Selection, top: Log): Promise<void> {
  const { name } = top.source
  const folder = dirname(name)
  const catalog = new Catalog()
  const unzipped = join(folder, 'subagents')
  const inside = [
    ...catalog.list(folder, 0),
    ...(existsSync(unzipped) ? catalog.list(unzipped, 1) : []),
  ].filter((source) => stemOf(source.name) !== stemOf(name))
  const amongSiblings = inside.length === 0 && hasHostName(name)
  const nearby = amongSiblings ? await catalog.siblingsOf(name) : await catalog.read(inside)
  for (const { header } of nearby) selection.seen.add(header.id)

  const descendants = descendantsOf(top, nearby)
  const newest = amongSiblings
    ? await catalog.read(descendants.flatMap(({ source }) => catalog.listSession(dirname(source.name))))
    : descendants
  selection.logs = distinct([top, ...newest], selection.problems)

  // Beside a folder that the host did not name, other folders are someone else's business.
  const known = new Set(descendants.map(({ source }) => dirname(source.name)))
  const inProject = !amongSiblings || basename(folder) === top.header.id
  const mayBelong = (path: string) =>
    inProject && (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= (top.header.createdAt ?? 0)
  for (const [other, cause] of catalog.unread) {
    if (known.has(dirname(other)) || mayBelong(other)) {
      selection.problems.push(failureOf(`${other} may belong to this run`, cause))
    }
  }
}

function descendantsOf(top: Log, logs: Log[]): Log[] {
  const others = logs.filter(({ header }) => header.id !== top.header.id)
  const children = Map.groupBy(others, ({ header }) => header.parentSession)
  const family = new Set([top])
  for (const { header } of family) for (const child of children.get(header.id) ?? []) family.add(child)
  return [...family].slice(1)
}

/** One log per session, so that a copy is not counted twice. */
function distinct(logs: Log[], problems: Problem[]): Log[] {
  const byId = new Map<string, Log>()
  for (const log of logs.toSorted((a, b) => b.header.version - a.header.version)) {
    const { id } = log.header
    const kept = byId.get(id)
    if (!kept) byId.set(id, log)
    else {
      const message = `${log.source.name} was left out: it logs the same session as ${kept.source.name}`
      problems.push(warning('duplicate-log', message, id))
    }
  }
  return [...byId.values()]
}
