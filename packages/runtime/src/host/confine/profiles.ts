// What each sandbox is told, so that a command writes only in its copy and never runs the original.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { within } from '../../paths.ts'
import type { CommandScope } from './write-scope.ts'

const writableOf = ({ copy, grant }: CommandScope): string[] =>
  copy && grant ? [copy.root, grant.caches] : []

/** Each link, with the folder that it leads to. */
function objectsOf({ copy }: CommandScope): [link: string, target: string][] {
  if (!copy || !existsSync(copy.objectLinks)) return []
  return readdirSync(copy.objectLinks)
    .map((name) => join(copy.objectLinks, name))
    .filter((link) => existsSync(link))
    .map((link) => [link, realpathSync.native(link)])
}

/** What stays readable in the originals. */
const keptOf = (scope: CommandScope): string[] => [
  ...(scope.copy?.originals.flatMap(({ kept }) => kept) ?? []),
  ...objectsOf(scope).map(([, target]) => target),
]

/** The copy is mounted over each original, so that the project's absolute paths lead to it too. */
export function bubblewrapMounts(scope: CommandScope): string[] {
  const { readable, copy, grant } = scope
  if (!copy) return []
  const objects = objectsOf(scope)
  return [
    // The private /tmp hides a project that lies there, so that is bound again.
    ...(grant ? ['--tmpfs', '/tmp', ...readable.flatMap((path) => ['--ro-bind', path, path])] : []),
    ...writableOf(scope).flatMap((path) => ['--bind', path, path]),
    ...copy.originals.flatMap(({ path, kept }) => [
      grant ? '--bind' : '--ro-bind',
      copy.root,
      path,
      ...kept.flatMap((packages) => ['--ro-bind', packages, packages]),
    ]),
    ...(objects.length > 0 ? ['--tmpfs', copy.objectLinks] : []),
    ...objects.flatMap(([link, target]) => ['--ro-bind', target, link]),
  ]
}

/** All below `folder` but the `hidden` folders. Temporary files are left out, since one that goes meanwhile would fail the command. */
function allBut(folder: string, hidden: readonly string[]): string[] {
  if (!hidden.some((path) => within(folder, path) !== undefined)) return [folder]
  if (hidden.includes(folder) || folder === '/tmp') return []
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.isFile())
      .flatMap(({ name }) => allBut(join(folder, name), hidden))
  } catch {
    return []
  }
}

/** Landlock only grants. So the host's grant of `/` gives way to one of all that lies beside the originals. */
export function landlockGrants(scope: CommandScope, head: readonly string[]): string[] {
  const { readable, copy, grant } = scope
  const hidden = copy?.originals.map(({ path }) => path) ?? []
  const visible = [...['/', ...readable].flatMap((path) => allBut(path, hidden)), ...keptOf(scope)]
  const at = head.findIndex((word, index) => word === '--ro' && head[index + 1] === '/')
  return [
    ...(at < 0 ? head : head.toSpliced(at, 2, ...[...new Set(visible)].flatMap((path) => ['--ro', path]))),
    ...[...writableOf(scope), ...(grant ? [grant.scratch] : [])].flatMap((path) => ['--rw', path]),
  ]
}

/** The bash of macOS keeps a here-document in a shared temporary folder, once it has found that folder writable. */
const HERE_DOCUMENTS = [
  '(allow file-write-data (literal "/private/var/tmp") (literal "/private/tmp"))',
  '(allow file-write* (regex #"^/private(/var)?/tmp/sh-thd[-.0-9A-Za-z]*$"))',
]

/** A later rule overrules an earlier one. */
export function seatbeltRules(scope: CommandScope): string[] {
  const { copy, grant } = scope
  const rule = (verdict: string, paths: readonly string[]): string[] =>
    paths.map((path) => `(${verdict} (subpath "${path.replaceAll(/["\\]/g, '\\$&')}"))`)
  return [
    ...rule('allow file-write*', [...writableOf(scope), ...(grant ? [grant.scratch] : [])]),
    ...(grant ? HERE_DOCUMENTS : []),
    ...rule('deny file-read-data', copy?.originals.map(({ path }) => path) ?? []),
    ...rule('allow file-read-data', keptOf(scope)),
  ]
}
