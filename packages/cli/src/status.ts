// `muster status`: the home's runs and agents, from the ledger alone.
import { inert, inertJson } from '@dsh-muster/runtime/inert'
import { AgentStore, isActive, wordReason, Workers, workOf } from '@dsh-muster/runtime/offline'
import { clip, duration, plural, preview } from '@dsh-muster/runtime/text'
import { Command } from 'commander'
import { Home } from './home.ts'
import type { Run } from './runs.ts'
import { columns } from './view/words.ts'

const RECENT = 10

interface Options {
  json?: boolean
  all?: boolean
}

export function agentsOf(home: Home, root: string) {
  const store = new AgentStore(home.ledger, home.presence.id)
  const workers = new Workers(home.ledger, home.musterPath())
  const isServed = home.presence.isAlive(store.ownerOf(root)?.host ?? '')
  return store.load(root).map((agent) => {
    const isCutOff = isActive(agent) && !isServed
    const worker = isCutOff || !isActive(agent) ? workers.get(agent.id) : undefined
    return {
      name: agent.name,
      id: agent.id,
      status: isCutOff ? ('interrupted' as const) : agent.status,
      reason: wordReason(isCutOff ? { code: 'host-down' } : agent.reason) ?? null,
      work: (worker && workOf(worker)) ?? null,
      tokens: agent.spent,
    }
  })
}

function runStatus(home: Home, run: Run) {
  const { id, task, workspace, preset, team = null, root, startedAt, outcome } = run
  const isAlive = home.runs.isAlive(run)
  return {
    id,
    status: outcome?.outcome ?? (isAlive ? 'running' : 'interrupted'),
    reason: outcome ? (outcome.reason?.text ?? null) : isAlive ? null : 'it was killed',
    exitCode: outcome?.exitCode ?? null,
    task,
    workspace,
    preset,
    team,
    conversation: root,
    startedAt: new Date(startedAt).toISOString(),
    agents: agentsOf(home, root),
  }
}

function statusOf(home: Home, all: boolean) {
  const runs = home.runs.all()
  const roots = new Set(runs.map(({ root }) => root))
  const shown = runs.filter((run, nth) => all || nth < RECENT || home.runs.isAlive(run))
  const others = new AgentStore(home.ledger, home.presence.id).recentRoots(all ? -1 : RECENT + shown.length)
  return {
    runs: shown.map((run) => runStatus(home, run)),
    olderRuns: runs.length - shown.length,
    conversations: others
      .filter((root) => !roots.has(root))
      .map((conversation) => ({ conversation, agents: agentsOf(home, conversation) })),
  }
}

type Status = ReturnType<typeof statusOf>

const agentLines = (agents: ReturnType<typeof agentsOf>): string[] =>
  columns(
    agents.map(({ name, status, reason, work, tokens }) =>
      [
        `    ${clip(name, 40)}`,
        [status, ...(work ? [work] : [])].join(', '),
        plural(tokens, 'token'),
        reason ?? '',
      ].map(inert),
    ),
  )

function linesOf({ runs, olderRuns, conversations }: Status): string[] {
  return [
    ...runs.flatMap(({ id, status, reason, task, workspace, startedAt, agents }) => [
      inert(`Run ${id}  ${status}${reason ? `: ${preview(reason, 200)}` : ''}`),
      inert(`  ${preview(task, 100)}`),
      inert(`  started ${duration(Date.now() - Date.parse(startedAt))} ago in ${workspace}`),
      ...agentLines(agents),
    ]),
    ...(olderRuns > 0 ? [`--all shows ${plural(olderRuns, 'older run')}.`] : []),
    ...conversations.flatMap(({ conversation, agents }) => [
      inert(`Conversation ${conversation}`),
      ...agentLines(agents),
    ]),
  ]
}

async function show(id: string | undefined, { json, all = false }: Options): Promise<void> {
  using home = new Home()
  let status: Status = { runs: [], olderRuns: 0, conversations: [] }
  if (id !== undefined) status.runs.push(runStatus(home, await home.run(id)))
  else if (home.hasLedger) status = await home.ledger.patiently(() => statusOf(home, all))
  console.log(
    json
      ? inertJson(status)
      : linesOf(status).join('\n') || inert(`There are no runs or agents in ${home.dir}.`),
  )
}

export const statusCommand = (): Command =>
  new Command('status')
    .description('list the runs and agents of the DSH home, without starting a host')
    .argument('[id]', 'show only this run')
    .option('--all', `show more than the last ${RECENT} and those at work`)
    .option('--json', 'print JSON')
    .action(show)
