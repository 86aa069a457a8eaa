import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, MusterError } from '../../errors.ts'
import { nameKey } from '../../text.ts'
import type { Worker } from '../workers.ts'
import * as z from 'zod/mini'

const NAME = '.muster/project.yml'

const texts = z.optional(z.nullable(z.union([z.string(), z.array(z.string())])))
const Written = z.strictObject({ check: texts, setup: texts, include: texts })

export interface ProjectFile {
  /** The folder that its paths start from. */
  directory: string
  check: string | undefined
  setup: string[]
  include: string[]
}

async function parse(path: string): Promise<z.infer<typeof Written>> {
  const yaml = await import('yaml')
  const value: unknown = yaml.parse(new TextDecoder().decode(readFileSync(path)), { schema: 'failsafe' })
  const entries = Object.entries(value ?? {}).map(([key, each]) => [nameKey(key), each])
  const result = Written.safeParse(Object.fromEntries(entries))
  if (result.success) return result.data
  throw new Error('it may give only `check` and `setup`, which are commands, and `include`, a list of paths')
}

/** Read from the project, never from a copy, and from the workspace before the top of its repository. */
export async function readProjectFile({
  workspace,
  top,
}: Pick<Worker, 'workspace' | 'top'>): Promise<ProjectFile> {
  const directory = [workspace, top].find((each) => existsSync(join(each, NAME)))
  const path = directory && join(directory, NAME)
  const { check, setup, include } = !path
    ? {}
    : await parse(path).catch((error: unknown) => {
        throw new MusterError('bad-project-file', { path, cause: messageOf(error) })
      })
  // Plug'n'Play has no folder of packages to borrow, and its map holds for one place only.
  const usual = existsSync(join(top, '.pnp.cjs')) ? 'yarn install' : []
  const asList = (given: string | string[]): string[] => [given].flat().filter((each) => each.trim() !== '')
  const checks = asList(check ?? []).map((command) => command.trim())
  return {
    directory: directory ?? workspace,
    check: checks.length > 1 ? checks.map((command) => `(${command})`).join(' && ') : checks[0],
    setup: asList(setup ?? usual),
    include: asList(include ?? []),
  }
}
