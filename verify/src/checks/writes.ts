import { posix, win32 } from 'node:path'
import type { Findings } from '../findings.ts'
import { type Agent, nameOf } from '../log/agent.ts'
import type { Outcome, Write } from '../log/calls.ts'
import type { Run } from '../log/run.ts'
import { shortName } from '../measures.ts'
import { error, type Problem, warning } from '../problem.ts'

interface PlacedWrite extends Write {
  /** Whether it lies outside a worker's own folder. Null for a root, and where the log gives no target. */
  outside: boolean | null
}

const OUTCOME_WORDS: Record<Outcome, string> = {
  ok: 'wrote',
  unknown: 'may have written',
  denied: 'was denied a write to',
  error: 'failed to write',
}

export function checkWrites({ agents, family }: Run): Findings {
  const writes = agents.flatMap((agent) => {
    const place = agent.activity.folder ?? (family.sharesWorkspace(agent) ? agent.header.cwd : undefined)
    return placedWrites(agent, place).map((write) => ({ agent, place, write }))
  })
  return {
    tables: [
      {
        title: 'Writes',
        columns: ['Agent', 'Depth', 'Tool', 'Outcome', 'Own folder', 'Target'],
        rows: writes.map(({ agent, write: { tool, outcome, outside, path } }) => [
          shortName(agent),
          agent.depth,
          tool,
          outcome,
          outside === null ? '-' : outside ? 'OUTSIDE' : 'inside',
          path ?? '-',
        ]),
        empty: 'No file tool wrote anything.',
        note: 'A log does not show which files a shell command changed.',
      },
    ],
    problems: writes.flatMap(({ agent, place, write }) => problemsOf(agent, place, write)),
    json: { writes: writes.map(({ agent, write }) => ({ session: agent.id, ...write })) },
  }
}

/** `place` is where it was told to work: its own folder, or the workspace that it shares. */
function placedWrites(
  { header: { cwd = '' }, activity, isWorker }: Agent,
  place: string | undefined,
): PlacedWrite[] {
  // The log may come from another kind of machine than this one.
  const paths = /^(?:[a-z]:|\\\\)/i.test(cwd) ? win32 : posix
  const comparable = (path: string) => (paths === win32 ? path.toLowerCase() : path).normalize()
  const folder = place ?? conventionalFolder(cwd, activity.label)
  const prefix = folder && comparable(paths.join(folder, paths.sep))
  return activity.calls.writes.map((write) => {
    if (write.path === null) return { ...write, outside: null }
    const rooted = paths.isAbsolute(write.path) || write.path.startsWith(cwd + paths.sep)
    // The fence takes a relative path from the worker's folder. A write that landed gets no such benefit of the doubt.
    const fenced = write.outcome !== 'ok' && !paths.normalize(write.path).startsWith(`_agents${paths.sep}`)
    const path = paths.join(rooted ? '' : (fenced && activity.folder) || cwd, write.path)
    return { ...write, path, outside: isWorker ? !(prefix && comparable(path).startsWith(prefix)) : null }
  })
}

/** For a worker that was told of no folder. A label that could name some other place gives none. */
const conventionalFolder = (cwd: string, label = ''): string | undefined =>
  /^[^./\\][^/\\]*$/.test(label) ? `${cwd}/_agents/${label}` : undefined

function problemsOf(
  agent: Agent,
  place: string | undefined,
  { tool, path, outcome, outside }: PlacedWrite,
): Problem[] {
  const mayHaveLanded = outcome === 'ok' || outcome === 'unknown'
  if (path === null && agent.isWorker && mayHaveLanded) {
    return [
      error('no-evidence', `the log gives no target for a call of ${tool} by ${nameOf(agent)}`, agent.id),
    ]
  }
  if (!outside) return []
  const raise = mayHaveLanded ? error : warning
  const kind = agent.activity.folder ? 'its own folder' : 'the workspace'
  const deed = `${nameOf(agent)} ${OUTCOME_WORDS[outcome]} ${path}`
  return [
    place
      ? raise('write-outside', `${deed}, outside ${kind} ${place}`, agent.id)
      : raise('no-folder', `${deed}, outside any folder of its own: its first prompt names none`, agent.id),
  ]
}
