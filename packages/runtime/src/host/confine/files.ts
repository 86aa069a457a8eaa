import { existsSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { redirection, type WriteScope } from './write-scope.ts'
import type {} from '@deepseek-ai/dsh-fs'

type Args = Record<string, unknown>

interface FileTool {
  /** The argument that names the file. */
  path: string
  does: (args: Args) => 'read' | 'write' | 'edit'
}

export const FILE_TOOLS: Record<string, FileTool> = {
  read: { path: 'file_path', does: () => 'read' },
  read_image: { path: 'file_path', does: () => 'read' },
  write: { path: 'file_path', does: () => 'write' },
  edit: { path: 'file_path', does: () => 'edit' },
  str_replace_editor: {
    path: 'path',
    does: ({ command }) => (command === 'view' ? 'read' : command === 'create' ? 'write' : 'edit'),
  },
}

const withoutEscalation = ({ sandbox_permissions: _mode, justification: _why, ...rest }: Args): Args => rest

/** The host's own file sandbox cannot do this: it admits /tmp, and under full access everything. */
async function assertInside(ctx: Context, scope: WriteScope, file: string): Promise<void> {
  const fs = ctx.get('fs')
  if (fs && scope.writable && fs.contains(await fs.resolve(scope.folder), await fs.resolve(file))) return
  throw new HarnessError(
    `${JSON.stringify(file)} was not written. ${redirection(scope)}`,
    'FS_SANDBOX_DENIED',
  )
}

/** A file tool that resolves paths as the worker sees them, and writes only inside its folder. */
export function confinedFileTool(
  ctx: Context,
  stock: ToolDefinition,
  { path, does }: FileTool,
  open: () => Promise<WriteScope>,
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
      const action = does(args)
      const seen = scope.readPath(typed)
      // An edit goes to the file that the worker read, so that one it has not checked out is refused as such.
      const file =
        action === 'read' || (action === 'edit' && existsSync(seen)) ? seen : scope.writePath(typed)
      if (action !== 'read') await assertInside(ctx, scope, file)
      return stock.execute({ ...args, [path]: file }, exec)
    },
  }
}
