import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CommandScope, Original, WriteScope } from '../host/confine/write-scope.ts'
import { liesIn } from '../paths.ts'
import { listOf, quoted } from '../text.ts'
import { environmentOf } from './copy/caches.ts'
import { blamedBy, changedBy } from './copy/dependencies.ts'
import { objectLinksOf } from './copy/own-repository.ts'
import type { Exchange } from './exchange.ts'
import { probe } from './files/disk.ts'
import { isReserved, mentionsOf } from './files/paths.ts'
import { Lookup } from './lookup.ts'
import { shown, type Worker } from './workers.ts'

const READERS = /^\s*(cat|ls|head|tail|wc|grep|rg|find|git (log|show|blame|ls-files))(\s|$)/
const BEYOND_READING = /[<>`$(&\n]|\s-(exec|ok|delete|fprint|fls|-output|-pre)/

const NAME_WHAT_YOU_NEED =
  'This project is too large to copy whole, so your shell sees only what you name with workspace_checkout. The file tools see all of it.'

/** Whether a command plainly only reads. It runs read-only, so a mistake here harms nothing. */
const onlyReads = (command: string): boolean =>
  command
    .replaceAll(/'[^']*'|"[^"$`]*"|2>\s*\/dev\/null|2>&1/g, ' ')
    .split(/\|\|?|&&|;/)
    .every((part) => READERS.test(part) && !BEYOND_READING.test(part))

export function lookupOf({ workers, bases }: Exchange, worker: Worker): Lookup {
  return new Lookup(worker, workers.lineage(worker.parent), bases)
}

/** What a command that runs in `copy` must not take for it: the project, and the copies above. */
function originalsOf(copy: Worker, lookup: Lookup, home: string): Original[] {
  const borrowed = (copy.copy?.borrowed ?? []).filter((path) => probe(copy.root, path).kind === 'folder')
  // A project that holds DSH's home, such as the home folder, cannot be hidden without hiding the copy.
  const paths = [copy.top, ...lookup.copies.map(({ root }) => root)].filter(
    (path) => path !== copy.root && !liesIn(path, home) && existsSync(path),
  )
  return paths.map((path) => ({
    path,
    isNamedIn: (command) => mentionsOf(path).test(command),
    kept: borrowed.map((packages) => join(path, packages)).filter((packages) => existsSync(packages)),
  }))
}

async function takeOverBlamed(
  exchange: Exchange,
  worker: Worker,
  output: string,
): Promise<string | undefined> {
  const taken = await exchange.takeOver(worker, blamedBy(output, worker.copy?.borrowed ?? []))
  if (taken.length === 0) return undefined
  const folders = listOf(
    taken.map((path) => quoted(shown(worker, path))),
    5,
  )
  return `The packages in ${folders} were read-only links. They are your own copies now, so run the command again.`
}

/** Where one worker may write, and what its paths mean. `project` is its conversation's workspace. */
export function scopeOf(exchange: Exchange, known: Worker, project: string, writable: boolean): WriteScope {
  const { workers, bases } = exchange
  const now = (): Lookup => lookupOf(exchange, workers.fresh(known))

  async function writePath(typed: string): Promise<string> {
    const before = now()
    const path = before.pathOf(typed)
    if (!writable || path === undefined) return before.placeIn(known.root, typed)
    let worker = await exchange.ready(before.worker)
    const lookup = lookupOf(exchange, worker)
    const source = lookup.rootWith(path)
    // An ignored file, say. Without a base, writing it would be a conflict at the merge.
    if (source !== worker.root && !isReserved(path) && probe(source, path).kind === 'file')
      worker = await exchange.ready(worker, [path])
    const packages = lookup.borrowedAbove(path)
    if (packages.length > 0) await exchange.takeOver(worker, packages)
    return join(worker.root, path)
  }

  async function commandScope(command: string): Promise<CommandScope> {
    const before = now()
    const needsNoCopy = !before.worker.copy && onlyReads(command) && !command.includes(known.root)
    const worker = writable && !needsNoCopy ? await exchange.ready(before.worker) : undefined
    const chores = worker?.copy?.chores ?? []
    const commands = [command, ...chores.map((chore) => chore.command)].join('\n')
    const changing = changedBy(commands, worker?.copy?.borrowed ?? [])
    if (worker && changing.length > 0) await exchange.takeOver(worker, changing)
    const lookup = now()
    const [copy] = lookup.copies
    const isBare = copy?.copy?.extent === 'named' && !bases.hasAny(copy.id)
    return {
      directory: (typed) => lookup.placeIn(copy?.root ?? known.top, typed),
      readable: [project, known.top, dirname(known.root)].filter((path) => existsSync(path)),
      copy: copy && {
        root: copy.root,
        originals: originalsOf(copy, lookup, workers.home),
        objectLinks: objectLinksOf(copy),
        environment: environmentOf(copy),
      },
      grant: worker && { scratch: join(worker.aside, 'tmp'), caches: worker.caches },
      chores: chores.map((chore) => ({
        command: chore.command,
        directory: join(known.root, chore.directory),
        done: () => exchange.choreDone(known),
      })),
      note: isBare ? NAME_WHAT_YOU_NEED : undefined,
      afterFailure: async (output) => worker && takeOverBlamed(exchange, lookup.worker, output),
    }
  }

  const { root, folder } = known
  return {
    root,
    folder,
    writable,
    readPath: (typed) => now().readPath(typed),
    ownPath: (typed) => now().placeIn(root, typed),
    writePath,
    commandScope,
  }
}
