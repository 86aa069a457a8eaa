import { resolve } from 'node:path'
import { Readable } from 'node:stream'
import { listOf } from '@dsh-muster/runtime/text'
import { error, failureOf, type Problem, warning } from '../problem.ts'
import { type Endings, endingsOf } from '../work/endings.ts'
import { Family } from '../work/family.ts'
import { type Verdict, verdictsOf } from '../work/verdicts.ts'
import { Agent, type Log, nameOf, type ReadOptions } from './agent.ts'
import { selectAll, type Selection, selectPath } from './find.ts'

/** The agents under a path, each parent before its children. */
export interface Run {
  agents: Agent[]
  family: Family
  endings: Endings
  verdicts: Verdict[]
  problems: Problem[]
}

/** Enough to decode one log while another is parsed. */
const LOGS_AT_ONCE = 3
const ORPHANS_NAMED = 3

/** Never rejects: a path that cannot be read gives no agents, and a problem. */
export async function readRun(typed: string, options: ReadOptions = {}): Promise<Run> {
  const path = resolve(typed)
  try {
    if (!/\.zip$/i.test(path)) return await readSelection(await selectPath(path), options)
    const { withZip } = await import('./zip.ts')
    return await withZip(path, async (sources) => readSelection(await selectAll(sources), options))
  } catch (cause) {
    return runOf([], [failureOf(path, cause)])
  }
}

function runOf(agents: Agent[], problems: Problem[]): Run {
  const family = new Family(agents)
  const endings = endingsOf(family)
  return { agents, family, endings, verdicts: verdictsOf(family, endings), problems }
}

async function readSelection({ logs, seen, problems }: Selection, options: ReadOptions): Promise<Run> {
  const read: Agent[] = await Readable.from(logs)
    .map((log: Log) => Agent.read(log, options), { concurrency: LOGS_AT_ONCE })
    .toArray()
  const byId = new Map(read.map((agent) => [agent.id, agent]))
  const rooted = inTreeOrder(read, byId)
  const looped = read.filter((agent) => !rooted.has(agent))
  const agents = [...rooted, ...looped]
  return runOf(agents, [
    ...problems,
    ...looped.map((agent) =>
      error('broken-lineage', `the parents of ${nameOf(agent)} form a loop`, agent.id),
    ),
    ...missingParents(agents, seen),
    ...agents.flatMap((agent) => [...agent.problems, ...gapsAround(agent, byId, seen)]),
  ])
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

/** One problem for each log that is missing, however many agents it started. */
function missingParents(agents: Agent[], seen: Set<string>): Problem[] {
  const orphans = agents.filter(({ header: { parentSession }, isWorker }) =>
    parentSession ? !seen.has(parentSession) : isWorker,
  )
  return [...Map.groupBy(orphans, ({ header }) => header.parentSession || 'the parent')].map(
    ([parent, own]) => {
      const message = `the log of ${parent} is missing; it started ${listOf(own.map(nameOf), ORPHANS_NAMED)}`
      return error('missing-parent', message, own[0]?.id)
    },
  )
}

function* gapsAround(agent: Agent, byId: Map<string, Agent>, seen: Set<string>): Generator<Problem> {
  const { id, header, activity } = agent
  const parent = byId.get(header.parentSession ?? '')
  if (parent && header.origin === 'subagent' && agent.depth !== parent.depth + 1) {
    const message = `${nameOf(agent)} records depth ${agent.depth} under a parent at depth ${parent.depth}`
    yield error('broken-lineage', message, id)
  }
  for (const child of activity.children) {
    if (!seen.has(child))
      yield warning('missing-child', `${nameOf(agent)} started ${child}, whose log is missing`, id)
  }
  if (activity.ended === 'unfinished' && agent.wasReadWhole) {
    const message = `${nameOf(agent)} is inside a turn: its log is still being written, or the host went down`
    yield warning('unfinished', message, id)
  }
}
