import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { failureOf, InputError, type Problem, warning } from '../problem.ts'
import type { Log } from './agent.ts'
import { readHeader } from './header.ts'
import { fileSource, hasHostName, type LogSource, logsUnder, newestFormats, stemOf } from './source.ts'

const SEARCH_LEVELS = 4

export interface Selection {
  logs: Log[]
  /** The ids of all sessions that were seen, selected or not. */
  seen: Set<string>
  problems: Problem[]
}

interface Unread {
  name: string
  cause: unknown
}

/** Selects what a file or folder stands for: its own logs, and their descendants nearby. */
export async function selectPath(path: string): Promise<Selection> {
  const isFolder = statSync(path).isDirectory()
  const unlisted: Problem[] = []
  const sources = isFolder
    ? logsUnder(sessionsFolder(path), SEARCH_LEVELS, (name, cause) => unlisted.push(failureOf(name, cause)))
    : [fileSource(path)]
  const selection = await selectAll(sources)
  selection.problems.push(...unlisted)
  const [only, ...others] = selection.logs
  if (!only || others.length > 0) return selection
  const folder = dirname(only.source.name)
  if (!isFolder || folder === path) await addDescendants(selection, only)
  return selection
}

export async function selectAll(sources: LogSource[]): Promise<Selection> {
  if (sources.length === 0) {
    throw new InputError(
      'unreadable',
      'it holds no session*.jsonl or .jsonl.zstd; DSH keeps them in its home',
    )
  }
  const unread: Unread[] = []
  const problems: Problem[] = []
  const logs = distinct(await readHeaders(newestFormats(sources), unread), problems)
  return {
    logs,
    seen: new Set(logs.map(({ header }) => header.id)),
    problems: [...problems, ...unread.map(({ name, cause }) => failureOf(name, cause))],
  }
}

/** In a DSH home, only `sessions` holds logs. */
function sessionsFolder(path: string): string {
  const sessions = join(path, 'sessions')
  return existsSync(sessions) && existsSync(join(path, 'profiles')) ? sessions : path
}

async function addDescendants(selection: Selection, top: Log): Promise<void> {
  const { name } = top.source
  const folder = dirname(name)
  const unread: Unread[] = []
  const list = (path: string, levels: number) =>
    logsUnder(path, levels, (unlisted, cause) => unread.push({ name: unlisted, cause }))
  const unzipped = join(folder, 'subagents')
  const inside = [...list(folder, 0), ...(existsSync(unzipped) ? list(unzipped, 1) : [])].filter(
    (source) => stemOf(source.name) !== stemOf(name),
  )
  const amongSiblings = inside.length === 0 && hasHostName(name)
  const nearby = amongSiblings ? list(dirname(folder), 1).filter((log) => hasHostName(log.name)) : inside
  const logs = await readHeaders(newestFormats(nearby), unread)

  const children = Map.groupBy(logs, ({ header }) => header.parentSession)
  const family = new Set([top])
  for (const { header } of family) {
    for (const child of children.get(header.id) ?? [])
      if (child.header.id !== top.header.id) family.add(child)
  }
  selection.logs = distinct([...family], selection.problems)
  for (const { header } of logs) selection.seen.add(header.id)

  // Beside a folder that the host did not name, the neighbours are someone else's business.
  if (amongSiblings && basename(folder) !== top.header.id) return
  for (const { name: other, cause } of unread) {
    const changedAt = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (changedAt < (top.header.createdAt ?? 0)) continue
    selection.problems.push(failureOf(`${other} may belong to this run`, cause))
  }
}

async function readHeaders(sources: LogSource[], unread: Unread[]): Promise<Log[]> {
  const logs: Log[] = []
  for (const [index, source] of sources.entries()) {
    // Inside the host, a large project must not hold up other conversations.
    if (index % 200 === 199) await setImmediate()
    try {
      logs.push({ source, header: await readHeader(source) })
    } catch (cause) {
      unread.push({ name: source.name, cause })
    }
  }
  return logs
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
