import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, MusterError } from '@dsh-muster/runtime/errors'
import { writeWhole } from '@dsh-muster/runtime/system'
import { nameKey } from '@dsh-muster/runtime/text'
import { humanId } from 'human-id'
import { filesIn, folderName, projectId } from './files.ts'
import { parse, type Run, serialize } from './format.ts'

/** A root conversation, and the folder that it works in. */
export interface Conversation {
  id: string
  directory: string
}

const fileOf = (id: string): string => `${id}.md`

/** The saved runs of one root conversation. It has a folder to itself, so no call looks at another's files. */
export class Archive {
  readonly #dir: string

  constructor(base: string, { id, directory }: Conversation) {
    this.#dir = join(base, projectId(directory), folderName(id))
  }

  /** An id such as `calm-otters-sing` that no file here has. */
  freshId(): string {
    const taken = new Set(filesIn(this.#dir))
    for (;;) {
      const id = humanId({ separator: '-', capitalize: false })
      if (!taken.has(fileOf(id))) return id
    }
  }

  save(run: Run): void {
    writeWhole(join(this.#dir, fileOf(run.id)), serialize(run))
  }

  /** The id is compared with the names in the folder; it never becomes a path. */
  find(id: string): Run | undefined {
    const file = filesIn(this.#dir).find((name) => name === fileOf(nameKey(id)))
    return file === undefined ? undefined : this.#load(file)
  }

  get(id: string): Run {
    const run = this.find(id)
    if (run) return run
    const ids = this.scan().runs.map((known) => known.id)
    throw new MusterError('unknown-delegation', { typed: id, known: ids })
  }

  /** Every run, newest first, and what is wrong with each file that cannot be read. */
  scan(): { runs: Run[]; problems: string[] } {
    const runs: Run[] = []
    const problems: string[] = []
    for (const file of filesIn(this.#dir).filter((name) => name.endsWith('.md'))) {
      try {
        const run = this.#load(file)
        if (run) runs.push(run)
      } catch (error) {
        problems.push(messageOf(error))
      }
    }
    return { runs: runs.toSorted((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt)), problems }
  }

  #load(file: string): Run | undefined {
    const path = join(this.#dir, file)
    const run = parse(path, readFileSync(path, 'utf8'))
    // A copy under another name is the user's own.
    return run && fileOf(run.id) === file ? run : undefined
  }
}
