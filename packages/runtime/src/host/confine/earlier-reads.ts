import { readFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-fs'

/** The host lets an agent change only a file that it has read. A worker may have read the original, before it had a copy. */
export class EarlierReads {
  readonly #ctx: Context
  /** By place in the copy, the file that was read for it and the host's version of that. */
  readonly #reads = new Map<string, { file: string; version: unknown }>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  async note(place: string, file: string): Promise<void> {
    if (file === place) this.#reads.delete(place)
    else this.#reads.set(place, { file, version: (await this.#look(file))?.version })
  }

  /** Counts the file at `place` as read if it has the very bytes that the worker read elsewhere. */
  async carryOver(place: string, exec: ToolRunContext): Promise<void> {
    const read = this.#reads.get(place)
    if (!read) return
    this.#reads.delete(place)
    const [original, own] = [await this.#look(read.file), await this.#look(place)]
    if (!own || !original || original.version !== read.version) return
    if ((await readFile(read.file)).equals(await readFile(place)))
      this.#ctx.emit('fs/observed', own.target, { kind: 'present', version: own.version }, exec)
  }

  async #look(file: string) {
    const fs = this.#ctx.get('fs')
    const target = await fs?.resolve(file)
    const info = target && (await fs?.stat(target))
    return target && info?.type === 'file' ? { target, version: info.version } : undefined
  }
}
