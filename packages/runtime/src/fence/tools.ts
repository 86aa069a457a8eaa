import type { MergeVerdict } from '../agents/checks/result.ts'
import { MusterError } from '../errors.ts'
import { type Tool, tool } from '../host/tools.ts'
import { fromWorkspace } from '../paths.ts'
import { nameKey, page, plural } from '../text.ts'
import type { AgentChecks } from './check/agent-checks.ts'
import type { Checkout } from './copy/checkout.ts'
import type { Exchange } from './exchange.ts'
import type { Gates } from './gates.ts'
import { type Change, changesOf } from './merge/changes.ts'
import type { Merged } from './merge/checked.ts'
import { wordConflicts } from './merge/merges.ts'
import type { Side } from './merge/text-merge.ts'
import { statusOf } from './work-notes.ts'
import { shown, type Worker } from './workers.ts'

/** Below the size at which the host cuts a result. */
const DIFF_PAGE_CHARS = 30_000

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

function sidesOf(resolve: object = {}): Record<string, Side> {
  const sides = Object.entries(resolve).map(([path, typed]): [string, Side] => {
    const side = nameKey(String(typed))
    if (side !== 'ours' && side !== 'theirs') throw new MusterError('bad-request/side', { path })
    return [path, side]
  })
  return Object.fromEntries(sides)
}

function wordCheckout(self: Worker, { steps, marked, conflicts }: Checkout): object {
  const changes = changesOf(self, steps)
  const removed = changes.filter(({ kind }) => kind === 'deleted').map(({ path }) => path)
  const advice = [
    marked.length > 0 &&
      'Read each file in conflictMarkers, and edit it to what it should be, without the markers.',
    conflicts.length > 0 &&
      "Those in keptYours are as you had them. To take your parent's, delete yours and check it out by name; else say in your result which should win.",
  ]
  return {
    folder: self.folder,
    copied: changes.length - removed.length,
    removed: listed(removed),
    conflictMarkers: listed(marked.map((path) => shown(self, path))),
    keptYours: listed(wordConflicts(self, conflicts)),
    next: advice.filter(Boolean).join(' ') || undefined,
  }
}

const CHECK_NOTES: Partial<Record<MergeVerdict, string>> = {
  'not set':
    'This merge was not checked. The person can have every merge checked, with `check: <command>` in .muster/project.yml.',
  'failed before': 'The workspace did not pass this check before the merge, and does not now.',
  skipped: 'This merge was not checked, and its receipt says so.',
  later: "The project's check is run when your own work is merged.",
}

const wordCheck = (check: Merged['check']): object | undefined =>
  check && { ...check, note: CHECK_NOTES[check.verdict] }

const worker = { type: 'string', required: true, description: 'Its name or id.' } as const
const paths = {
  type: 'array',
  items: { type: 'string' },
  description: 'Only these files or folders.',
} as const

export const fenceTools = (exchange: Exchange, gates: Gates, checks: AgentChecks): Tool[] => [
  tool({
    name: 'workspace_checkout',
    description:
      "Merge your parent's later changes into your copy, with conflict markers where they meet yours. Not needed before editing.",
    parameters: {
      paths: {
        ...paths,
        description: 'Only these files, folders or globs. Name a path that git ignores to get it.',
      },
      from: { type: 'string', description: "Bring this sibling worker's unmerged work instead." },
    },
    title: (args) => `Check out ${args.from || given(args.paths)?.join(', ') || 'the latest changes'}`,
    async run(args, caller) {
      const self = gates.writer(caller)
      if (args.from)
        return wordCheckout(
          self,
          await exchange.checkOutFrom(self, await gates.sibling(caller, args.from), given(args.paths)),
        )
      const checkout = await exchange.checkOut(self, given(args.paths))
      return {
        ...wordCheckout(self, checkout),
        ownPackages: listed(checkout.takenOver.map((path) => shown(self, path))),
      }
    },
  }),
  tool({
    name: 'workspace_changes',
    description: 'Show what a worker added, changed and deleted in its copy, with a diff.',
    parameters: { worker, paths, offset: { type: 'integer', description: 'nextOffset of the last page.' } },
    title: (args) => `Changes of ${args.worker}`,
    readOnly: true,
    plainText: 'diff',
    async run(args, caller) {
      const { worker: found, busy } = await gates.find(caller, args.worker)
      const { changes, leftOut, diff } = await exchange.review(found, given(args.paths))
      const { text, nextOffset } = page(diff, args.offset ?? 0, DIFF_PAGE_CHARS)
      return {
        folder: found.folder,
        work: statusOf(exchange.workers.fresh(found)),
        stillRunning: busy || undefined,
        ...byKind(changes),
        leftOut: listed(leftOut),
        unmergedBelow: listed(exchange.work.unmergedBelow(found.id)),
        nextOffset,
        diff: text,
      }
    },
  }),
  tool({
    name: 'workspace_merge',
    description:
      "Bring a finished worker's changes into your own files by a three-way merge. On a conflict, or if they break the project's check, nothing changes.",
    parameters: {
      worker: {
        oneOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
        required: true,
        description: 'Its name or id. A list merges several as one.',
      },
      paths,
      resolve: {
        type: 'object',
        additionalProperties: true,
        description: 'By path, whose lines win in a conflict: "ours" (yours) or "theirs".',
      },
      force: { type: 'boolean', description: "Skip the project's check." },
      undo: { type: 'boolean', description: "Take back this worker's last merge." },
      discard: { type: 'boolean', description: 'Drop its unmerged changes instead.' },
    },
    title: (args) =>
      `${args.undo ? 'Undo the merge of' : args.discard ? 'Discard' : 'Merge'} ${[args.worker].flat().join(', ')}`,
    async run(args, caller) {
      const [named, resolve] = [given(args.paths), sidesOf(args.resolve)]
      const ways = [args.undo, args.discard, named ?? Object.keys(resolve).length > 0].filter(Boolean)
      if (ways.length > 1) throw new MusterError('bad-request/undo')
      const all = await Promise.all([args.worker].flat().map((name) => gates.mergeable(caller, name)))
      const found = [...new Map(all.map((each) => [each.id, each])).values()]
      if (!found[0]) throw new MusterError('empty/workers')
      const into = fromWorkspace(caller.cwd, found[0].workspace) || undefined
      const mayLeaveDirectory = gates.mayWrite(caller.id, found[0].top)
      const below = () => ({
        unmergedBelow: listed(found.flatMap(({ id }) => exchange.work.unmergedBelow(id))),
      })
      if (args.discard) {
        const counts = await Promise.all(found.map((each) => exchange.discard(each)))
        return { discarded: counts.reduce((sum, count) => sum + count), ...below() }
      }
      if (args.undo) {
        if (found.length > 1) throw new MusterError('bad-request/undo-list')
        const changes = await exchange.undo(found[0], { by: caller.id, mayLeaveDirectory })
        return { undone: changes.length, in: into, ...byKind(changes) }
      }
      const { changes, leftOut, check, testsChanged } = await exchange.merge(found, {
        paths: named,
        resolve,
        into: caller.id,
        mayLeaveDirectory,
        check: args.force ? undefined : checks.inTrial(caller.signal),
        signal: caller.signal,
      })
      return {
        merged: changes.length,
        into,
        check: wordCheck(check),
        ...byKind(changes),
        testsChanged: listed(testsChanged),
        leftOut: listed(leftOut),
        ...below(),
      }
    },
  }),
]
