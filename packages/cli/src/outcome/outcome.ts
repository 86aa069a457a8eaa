// The object that `muster run --json` prints. docs/cli.md describes each field.
import type { CheckResult } from '@dsh-muster/runtime'
import { unmergedIn } from '@dsh-muster/runtime/need'
import { isActive, type Status, wordReason } from '@dsh-muster/runtime/offline'
import type { Run } from '../runs.ts'
import { type AgentFacts, type Facts, NO_FACTS, type Spend } from './facts.ts'
import { type LooseEnd, looseEndsOf } from './loose-ends.ts'
import { type Cut, type Verdict, verdictOn, verdictOnCut } from './verdict.ts'

export interface AgentOutcome extends Spend {
  name: string
  id: string
  parent: string | null
  status: Status
  reason: string | null
  work: AgentFacts['work'] | null
  receipt: Omit<AgentFacts['receipt'], 'unseen'> & { unseen: string[] }
}

export interface Outcome extends Verdict, Spend {
  id: string | null
  conversation: string | null
  workspace: string | null
  answer: string | null
  agents: AgentOutcome[]
  checks: CheckResult[]
  changedFiles: string[] | null
  unmerged: { agent: string; folder: string; files: string[] }[]
  unfinished: Pick<LooseEnd, 'kind' | 'name' | 'text'>[]
  dismissed: { name: string; reason: string }[]
  unanswered: { agent: string | null; kind: 'approval' | 'question'; text: string }[]
}

/** Its host has gone, so it is at work no more, and its copy may hold work. */
export function asCutOff(agent: AgentFacts): AgentFacts {
  if (!isActive(agent)) return agent
  const reason = { code: 'run-ended-first' } as const
  const receipt = { ...agent.receipt, ended: `interrupted: ${wordReason(reason)}` }
  return {
    ...agent,
    status: 'interrupted',
    activity: undefined,
    reason,
    receipt,
    work: agent.copy?.files.length ? 'unmerged' : agent.work,
  }
}

export function outcomeOf(
  run: Pick<Run, 'id' | 'root' | 'workspace' | 'check'> | undefined,
  last: Facts,
  cut: Cut | undefined,
  changedFiles: string[] | null,
): Outcome {
  const facts = { ...last, agents: last.agents.map(asCutOff) }
  const nameOf = (id: string | null): string | null =>
    facts.agents.find((agent) => agent.id === id)?.name ?? null
  const { lastTurn } = facts
  return {
    id: run?.id ?? null,
    ...(cut ? verdictOnCut(cut) : verdictOn(facts, run?.check)),
    answer: (!cut && lastTurn?.end?.kind === 'completed' && lastTurn.text) || null,
    workspace: run?.workspace ?? null,
    conversation: run?.root ?? null,
    agents: facts.agents.map(({ name, id, parent, status, reason, work = null, tokens, cost, receipt }) => ({
      name,
      id,
      parent: nameOf(parent),
      status,
      reason: wordReason(reason) ?? null,
      work,
      tokens,
      cost,
      receipt: { ...receipt, unseen: receipt.unseen.map((each) => wordReason(each)) },
    })),
    checks: facts.checks,
    changedFiles,
    unmerged: unmergedIn(facts.agents).map(({ name, copy }) => ({
      agent: name,
      folder: copy?.folder ?? '',
      files: copy?.files ?? [],
    })),
    unfinished: looseEndsOf(facts).map(({ kind, name, text }) => ({ kind, name, text })),
    dismissed: Object.values(facts.dismissed),
    unanswered: facts.unanswered.map(({ by, kind, text }) => ({ agent: nameOf(by), kind, text })),
    tokens: facts.tokens,
    cost: facts.cost,
  }
}

/** For a command that was refused before it had a run. */
export const notStarted = (text: string): Outcome => outcomeOf(undefined, NO_FACTS, { by: 'setup', text }, [])
