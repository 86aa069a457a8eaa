import { type Dirent, readdirSync, statSync } from 'node:fs'
import { basename, dirname, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Log } from './agent.ts'
import { peekHeaders, readHeader } from './header.ts'
import { fileSource, hasHostName, isLogName, type LogSource, newestFormats } from './source.ts'

const HEADERS_AT_ONCE = 200

/** Lists logs and reads their headers, and remembers each file or folder that it could not read. */
export class Catalog {
  readonly unread = new Map<string, unknown>()

  /** The logs in `folder` and up to `levels` folders down. */
  list(folder: string, levels: number): LogSource[] {
    return this.#entries(folder).flatMap((entry) => {
      const path = folder + sep + entry.name
      if (isLogName(entry.name) && !entry.isDirectory()) return [fileSource(path)]
      return levels > 0 && isSearched(entry, path) ? this.list(path, levels - 1) : []
    })
  }

  listSession(folder: string): LogSource[] {
    return this.list(folder, 0).filter(({ name }) => hasHostName(name))
  }

  /** The newest format of each log. */
  async read(sources: LogSource[]): Promise<Log[]> {
    const logs: Log[] = []
    for (const source of newestFormats(sources)) {
      try {
        logs.push({ source, header: await readHeader(source) })
      } catch (cause) {
        this.unread.set(source.name, cause)
      }
    }
    return logs
  }

  /**
   * A log from each folder beside that of `log`, in whichever format. They all name the same parent,
   * so the file name that is most likely there saves listing thousands of folders.
   */
  async siblingsOf(log: string): Promise<Log[]> {
    const [project, likelyName] = [dirname(dirname(log)), basename(log)]
    const siblings = this.#entries(project).flatMap((entry) => {
      const folder = project + sep + entry.name
      return isSearched(entry, folder)
        ? { id: entry.name, folder, source: fileSource(folder + sep + likelyName) }
        : []
    })
    const logs: Log[] = []
    for (let at = 0; at < siblings.length; at += HEADERS_AT_ONCE) {
      const batch = siblings.slice(at, at + HEADERS_AT_ONCE)
      const headers = await peekHeaders(batch.map(({ source }) => source))
      for (const { id, folder, source } of batch) {
        const header = headers.get(id)
        logs.push(...(header ? [{ source, header }] : await this.read(this.listSession(folder))))
      }
      // Inside the host, a large project must not hold up other conversations.
      await setImmediate()
    }
    return logs
  }

  #entries(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true })
    } catch (cause) {
      this.unread.set(folder, cause)
      return []
    }
  }
}

function isSearched(entry: Dirent, path: string): boolean {
  if (entry.name === 'node_modules' || entry.name === '.git') return false
  return Boolean((entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry)?.isDirectory())
}
