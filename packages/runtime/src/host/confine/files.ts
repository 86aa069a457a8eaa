import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { unbound } from '../context.ts'
import type { EarlierReads } from './earlier-reads.ts'
import { redirection, type WriteScope } from './write-scope.ts'
import type {} from '@deepseek-ai/dsh-fs'
import type {} from '@deepseek-ai/dsh-sandbox-policy'

type Args = Record<string, unknown>

interface FileTool {
  /** The argument that names the file. */
  path: string
  does: (args: Args) => 'read' | 'write'
}

export const FILE_TOOLS: Record<string, FileTool> = {
  read: { path: 'file_path', does: () => 'read' },
  read_image: { path: 'file_path', does: () => 'read' },
  write: { path: 'file_path', does: () => 'write' },
  edit: { path: 'file_path', does: () => 'write' },
  str_replace_editor: {
    path: 'path',
    does: ({ command }) => (command === 'view' ? 'read' : 'write'),
  },
}

const withoutEscalation = ({ sandbox_permissions: _mode, justification: _why, ...rest }: Args): Args => rest

/** The host's own file sandbox cannot do this: it admits /tmp, and under full access everything. */
async function assertInside(ctx: Context, scope: WriteScope, file: string): Promise<void> {
  const fs = ctx.get('fs')
  if (fs && scope.writable && fs.contains(await fs.resolve(scope.root), await fs.resolve(file))) return
  throw new HarnessError(
    `${JSON.stringify(file)} was not written. ${redirection(scope)}`,
    'FS_SANDBOX_DENIED',
  )
}

/** The copy that the running call writes in. */
const writingIn = new AsyncLocalStorage<string>()

/** The host's file sandbox admits the workspace, and a copy lies outside it. For a worker's write the copy takes its place. */
export function admitCopies(ctx: Context): void {
  ctx.inject(['sandboxPolicy'], (scope) => {
    const service = unbound(scope.sandboxPolicy)
    const resolve = Reflect.get(service, 'resolve')
    scope.effect(() => {
      service.resolve = function (this: typeof service, request) {
        const [policy, workspaceRoot] = [resolve.call(this, request), writingIn.getStore()]
        return workspaceRoot === undefined ? policy : { ...policy, workspaceRoot }
      }
      return () => void (service.resolve = resolve)
    })
  })
}

/** A file tool that resolves paths as the worker sees them, and writes only inside its copy. */
export function confinedFileTool(
  ctx: Context,
  stock: ToolDefinition,
  { path, does }: FileTool,
  open: () => Promise<WriteScope>,
  reads: EarlierReads,
): ToolDefinition {
  return {
    ...stock,
    parameters: { ...stock.parameters, properties: withoutEscalation(stock.parameters.properties as Args) },
    async execute(given, exec) {
      const args = withoutEscalation({ ...(given as Args) })
      const typed = args[path]
      if (typeof typed !== 'string' || typed.trim() === '') {
        throw new HarnessError(`${path} must be a non-empty string.`, 'INVALID_ARGS')
      }
      const scope = await open()
      if (does(args) === 'read') {
        const file = scope.readPath(typed)
        const result = await stock.execute({ ...args, [path]: file }, exec)
        await reads.note(scope.ownPath(typed), file)
        return result
      }
      const file = await scope.writePath(typed)
      await assertInside(ctx, scope, file)
      await reads.carryOver(file, exec)
      return writingIn.run(scope.root, () => stock.execute({ ...args, [path]: file }, exec))
    },
  }
}
