import { randomUUID } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn } from '@dsh-muster/delegation-core'
import { renameSync, writeWhole } from '@dsh-muster/runtime/system'
import { z } from 'zod'
import { isAlive } from './presence.ts'

const Contents = z.object({
  conversation: z.object({ id: z.string(), directory: z.string() }),
  id: z.string(),
})

export type Entry = z.infer<typeof Contents> & { path: string }

/** One small file for each run whose parent has yet to be told, named after the process that owns it. */
export class Journal {
  readonly #dir: string
  readonly #owner: string

  constructor(dir: string, owner: string) {
    this.#dir = dir
    this.#owner = owner
  }

  add(contents: z.infer<typeof Contents>): Entry {
    const path = this.#freshPath()
    writeWhole(path, JSON.stringify(Contents.parse(contents)))
    return { ...contents, path }
  }

  remove({ path }: Entry): void {
    rmSync(path, { force: true })
  }

  /** Takes over the entries of processes that have died. Of several takers, the rename lets one win. */
  async adopt(report: (error: unknown) => void): Promise<Entry[]> {
    const adopted: Entry[] = []
    for (const name of filesIn(this.#dir)) {
      const owner = /^([\da-f]{16})\.[\da-f-]{36}\.json$/.exec(name)?.[1]
      if (!owner || owner === this.#owner || (await isAlive(owner))) continue
      const path = this.#freshPath()
      try {
        renameSync(join(this.#dir, name), path)
        adopted.push({ ...Contents.parse(JSON.parse(readFileSync(path, 'utf8'))), path })
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') report(error)
      }
    }
    return adopted
  }

  #freshPath(): string {
    return join(this.#dir, `${this.#owner}.${randomUUID()}.json`)
  }
}
