import { resolve } from 'node:path'
import { Readable } from 'node:stream'
import { error, failureOf, type Problem, warning } from '../problem.ts'
import { Agent, type Log, nameOf, type ReadOptions } from './agent.ts'
import { selectAll, type Selection, selectPath } from './find.ts'

/** The agents under a path, each parent before its children. */
export interface Run {
  agents: Agent[]
  problems: Problem[]
}

/** Enough to decode one log while another is parsed. */
const LOGS_AT_ONCE = 3

/** Never rejects: a path that cannot be read gives no agents, and a problem. */
export async function readRun(typed: string, options: ReadOptions = {}): Promise<Run> {
  const path = resolve(typed)
  try {
    if (!/\.zip$/i.test(path)) return await readSelection(await selectPath(path), options)
    const { withZip } = await import('./zip.ts')
    return await withZip(path, async (sources) => readSelection(await selectAll(sources), options))
  } catch (cause) {
    return { agents: [], problems: [failureOf(path, cause)] }
  }
}

async function readSelection({ logs, seen, problems }: Selection, options: ReadOptions): Promise<Run> {
  const read: Agent[] = await Readable.from(logs)
    .map((log: Log) => Agent.read(log, options), { concurrency: LOGS_AT_ONCE })
    .toArray()
  const byId = new Map(read.map((agent) => [agent.id, agent]))
  const rooted = inTreeOrder(read, byId)
  const looped = read.filter((agent) => !rooted.has(agent))
  const agents = [...rooted, ...looped]
  return {
    agents,
    problems: [
      ...problems,
      ...looped.map((agent) =>
        error('broken-lineage', `the parents of ${nameOf(agent)} form a loop`, agent.id),
      ),
      ...agents.flatMap((agent) => [...agent.problems, ...gapsAround(agent, byId, seen)]),
    ],
  }
}

function inTreeOrder(agents: Agent[], byId: Map<string, Agent>): Set<Agent> {
  const youngestFirst = agents.toSorted(
    (a, b) => (b.header.createdAt ?? 0) - (a.header.createdAt ?? 0) || (b.id < a.id ? -1 : 1),
  )
  const children = Map.groupBy(youngestFirst, ({ header }) => byId.get(header.parentSession ?? ''))
  const ordered = new Set<Agent>()
  const stack = children.get(undefined) ?? []
  for (let agent; (agent = stack.pop());) {
    ordered.add(agent)
    for (const child of children.get(agent) ?? []) stack.push(child)
  }
  return ordered
}

function* gapsAround(agent: Agent, byId: Map<string, Agent>, seen: Set<string>): Generator<Problem> {
  const { id, header, activity } = agent
  const parentId = header.parentSession
  const parent = byId.get(parentId ?? '')
  if (parentId ? !seen.has(parentId) : agent.isWorker) {
    const message = `the log of ${parentId ?? 'the parent'} is missing; it started ${nameOf(agent)}`
    yield error('missing-parent', message, id)
  }
  if (parent && header.origin === 'subagent' && agent.depth !== parent.depth + 1) {
    const message = `${nameOf(agent)} records depth ${agent.depth} under a parent at depth ${parent.depth}`
    yield error('broken-lineage', message, id)
  }
  for (const child of activity.children) {
    if (!seen.has(child))
      yield warning('missing-child', `${nameOf(agent)} started ${child}, whose log is missing`, id)
  }
  const readToItsEnd = agent.problems.every(({ severity }) => severity === 'warning')
  if (activity.ended === 'unfinished' && readToItsEnd) {
    const message = `${nameOf(agent)} is inside a turn: its log is still being written, or the host went down`
    yield warning('unfinished', message, id)
  }
}
