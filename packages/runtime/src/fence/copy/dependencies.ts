// Installed packages are borrowed by links, which costs next to nothing, until a worker needs to change them.
import {
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { within } from '../../paths.ts'
import { makeLink, rename } from '../../system/files.ts'
import { type Entry, probe, removeTree, walk } from '../files/disk.ts'
import { isNodeModules } from '../files/listing.ts'
import { mentionsOf } from '../files/paths.ts'
import type { Worker } from '../workers.ts'
import { pnpmStoreOf } from './caches.ts'

/** The folders in which tools add entries or keep paths into the project, from the top of a folder of packages. */
const REBUILT = /^(@[^/]+|\.bin|bin|Scripts|[Ll]ib(\/(python|pypy)[\d.]+t?)?(\/site-packages)?)$/
const CACHE = /(^|\/)(__pycache__|\.cache|\.vite|\.vite-temp|\.vitest|\.tmp)$/

/** A larger file is a program or a library, and is linked like a package. */
const SCRIPT_BYTES = 2 ** 18

function isRebuilt(packages: string, { path, location }: Entry): boolean {
  const inner = path.slice(packages.length + 1)
  if (isNodeModules(packages)) return inner === '' || (/^[@.]/.test(inner) && REBUILT.test(inner))
  // An editable install notes there which folder it came from.
  return inner === '' || REBUILT.test(inner) || existsSync(join(location, 'direct_url.json'))
}

/** A link into the project, such as a workspace package's, leads into the copy. One that leaves the project keeps its target. */
function linkTarget({ location }: Entry, source: string, root: string): string {
  const target = readlinkSync(location)
  const resolved = resolve(dirname(location), target)
  const inner = within(source, resolved)
  if (inner === undefined) return resolved
  return resolved === resolve(target) ? join(root, inner) : target
}

/** Launchers, `.pth` files and editable finders hold the project's path. As Latin-1, any encoding comes through whole. */
function relocated(bytes: Buffer, source: string, root: string): Buffer {
  if (bytes.includes(0)) return bytes
  const [from = '', to = ''] = [source, root].map((path) => Buffer.from(path).toString('latin1'))
  return Buffer.from(
    bytes.toString('latin1').replaceAll(mentionsOf(from), () => to),
    'latin1',
  )
}

/** Gives the copy at `root` the use of one folder of packages. Returns false if it has something there already. */
export async function borrow(source: string, root: string, packages: string): Promise<boolean> {
  if (probe(root, packages).kind !== 'missing') return false
  mkdirSync(dirname(join(root, packages)), { recursive: true })
  await walk(probe(source, packages), (entry) => {
    const target = join(root, entry.path)
    if (CACHE.test(entry.path) || entry.kind === 'special' || !('stats' in entry)) return false
    if (entry.kind === 'folder' && isRebuilt(packages, entry)) return (mkdirSync(target), true)
    if (entry.kind === 'link') makeLink(linkTarget(entry, source, root), target, entry.location)
    else if (entry.kind === 'file' && entry.stats.size <= SCRIPT_BYTES)
      writeFileSync(target, relocated(readFileSync(entry.location), source, root), { mode: entry.stats.mode })
    else makeLink(entry.location, target)
    return false
  })
  return true
}

/** Whether the copy's folder holds nothing but what `borrow` would put there now, and tools' caches. */
export async function isAsBorrowed(source: string, root: string, packages: string): Promise<boolean> {
  let isSame = true
  await walk(probe(root, packages), (entry) => {
    if (!isSame || CACHE.test(entry.path)) return false
    const original = probe(source, entry.path)
    if (entry.kind === 'link') {
      // A junction's target is absolute, whatever it was made with.
      const [found, wanted] = [
        readlinkSync(entry.location),
        original.kind === 'link' ? linkTarget(original, source, root) : original.location,
      ].map((target) => resolve(dirname(entry.location), target))
      isSame = found === wanted
    } else if (entry.kind === 'file')
      isSame =
        original.kind === 'file' &&
        relocated(readFileSync(original.location), source, root).equals(readFileSync(entry.location))
    else isSame = original.kind === 'folder' && isRebuilt(packages, original)
    return isSame
  })
  return isSame
}

/** pnpm refuses packages that came from another store than the one that it is set to. */
function moveToOwnStore(worker: Worker, packages: string): void {
  const notes = probe(worker.root, `${packages}/.modules.yaml`)
  if (notes.kind !== 'file') return
  const text = readFileSync(notes.location, 'utf8').replace(
    /^(\s*"?storeDir"?: ).*[/\\](v\d+)["']?(,?)$/m,
    (_line, key: string, version: string, comma: string) =>
      key + JSON.stringify(join(pnpmStoreOf(worker), version)) + comma,
  )
  writeFileSync(notes.location, text)
}

/** Replaces the links of a borrowed folder with copies of what they lead to. */
export async function takeOver(worker: Worker, packages: string): Promise<void> {
  const { root, aside } = worker
  const staging = join(aside, 'package')
  const links: Entry[] = []
  await walk(probe(root, packages), (entry) => {
    const target = entry.kind === 'link' ? readlinkSync(entry.location) : ''
    if (target.endsWith(join('/', entry.path)) && existsSync(target) && within(root, target) === undefined)
      links.push(entry)
    return entry.kind === 'folder' && isRebuilt(packages, entry)
  })
  for (const { location } of links) {
    await removeTree(staging)
    await cp(realpathSync.native(location), staging, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      mode: constants.COPYFILE_FICLONE,
    })
    await rm(location)
    await rename(staging, location)
  }
  moveToOwnStore(worker, packages)
}

const changesPackages = (tools: string): RegExp =>
  new RegExp(
    `(?<![\\w.-])(${tools})(\\s[^;&|\\n]*?)?\\s(i|ci|install|add|remove|rm|uninstall|update|up|upgrade|sync|rebuild|dedupe|prune|link|patch)(?![\\w:./-])`,
  )

const BY_NODE = [changesPackages('npm|pnpm|yarn|bun'), /(^|[;&|\n(])\s*yarn(\s+--[\w-]+)*\s*($|[;&|\n)])/]
const BY_PYTHON = [changesPackages('pip[\\d.]*|uv|poetry|pdm|pipenv')]

/** The borrowed folders that a command is about to change. */
export const changedBy = (command: string, borrowed: readonly string[]): string[] =>
  borrowed.filter((path) => (isNodeModules(path) ? BY_NODE : BY_PYTHON).some((rule) => rule.test(command)))

const REFUSAL =
  /read-only file system|EROFS|permission denied|EACCES|not permitted|symlink|outside (of )?(the )?(\w+ ){0,3}(root|allow list|environment)/i

/** The borrowed folders that a failed command seems to have tripped over, as when a script installs. */
export function blamedBy(output: string, borrowed: readonly string[]): string[] {
  const complaints = output.split('\n').filter((line) => REFUSAL.test(line))
  return borrowed.filter((path) => complaints.some((line) => line.includes(`${path}/`)))
}
