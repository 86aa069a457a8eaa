import { MusterError } from '../errors.ts'
import { type Tool, tool } from '../host/tools.ts'
import { fromWorkspace } from '../paths.ts'
import { plural } from '../text.ts'
import type { Change } from './changes.ts'
import type { Exchange } from './exchange.ts'
import type { Gates } from './gates.ts'
import { folderOf } from './paths.ts'

const LISTED = 100

/** A bounded list that says how much it leaves out. An empty one is left out itself. */
function listed(items: readonly string[]): string[] | undefined {
  if (items.length <= LISTED) return items.length > 0 ? [...items] : undefined
  return [...items.slice(0, LISTED), `… and ${plural(items.length - LISTED, 'more path')}`]
}

function byKind(changes: readonly Change[]): object {
  const paths = (kind: Change['kind']) =>
    listed(changes.filter((change) => change.kind === kind).map(({ path }) => path)) ?? []
  return { added: paths('added'), changed: paths('changed'), deleted: paths('deleted') }
}

/** Models often fill an unused list with `[]`. */
const given = (list: string[] | undefined): string[] | undefined => (list?.length ? list : undefined)

const worker = { type: 'string', required: true, description: 'Its label, id or folder.' } as const
const paths = {
  type: 'array',
  items: { type: 'string' },
  description: 'Only these files or folders.',
} as const

export const fenceTools = (exchange: Exchange, gates: Gates): Tool[] => [
  tool({
    name: 'workspace_checkout',
    description:
      'Copy workspace files into your own folder, at the same relative paths, to edit and test them there. Never overwrites your edits; run it again to refresh the rest.',
    parameters: {
      paths: {
        ...paths,
        required: true,
        description: 'Files or folders. "." is everything that git does not ignore.',
      },
    },
    title: (args) => `Check out ${args.paths.join(', ')}`,
    async run(args, caller) {
      const self = gates.writer(caller)
      const { copied, unchanged, removed, keptYours, leftOut } = await exchange.checkOut(
        self,
        args.paths,
        caller.signal,
      )
      return {
        folder: folderOf(self),
        copied: copied.length,
        unchanged: unchanged.length,
        removed: listed(removed),
        keptYours: listed(keptYours),
        leftOut: listed(leftOut),
      }
    },
  }),
  tool({
    name: 'workspace_changes',
    description: 'Show what one of your workers added, changed and deleted in its own folder, with a diff.',
    parameters: { worker, paths },
    title: (args) => `Changes of ${args.worker}`,
    readOnly: true,
    async run(args, caller) {
      const { worker: found, busy } = await gates.find(caller, args.worker)
      const { changes, leftOut, diff } = await exchange.review(found, given(args.paths))
      return {
        folder: folderOf(found),
        stillRunning: busy || undefined,
        ...byKind(changes),
        leftOut: listed(leftOut),
        diff,
      }
    },
  }),
  tool({
    name: 'workspace_merge',
    description:
      "Bring a finished worker's changes into your own files by a three-way merge. On a conflict nothing changes.",
    parameters: {
      worker,
      paths,
      undo: { type: 'boolean', description: "Take back this worker's last merge." },
    },
    title: (args) => `${args.undo ? 'Undo the merge of' : 'Merge'} ${args.worker}`,
    async run(args, caller) {
      const found = await gates.mergeable(caller, args.worker)
      const into = fromWorkspace(caller.cwd, found.workspace) || undefined
      if (!args.undo) {
        const { changes, leftOut } = await exchange.merge(found, given(args.paths))
        return { merged: changes.length, into, ...byKind(changes), leftOut: listed(leftOut) }
      }
      if (given(args.paths)) throw new MusterError('bad-request/undo')
      const changes = await exchange.undo(found)
      return { undone: changes.length, in: into, ...byKind(changes) }
    },
  }),
]
