// Progress on stderr: lines that are redrawn on a terminal, and a line for each change anywhere else.
import { inert, inertLines } from '@dsh-muster/runtime/inert'
import { isActive, wordReason } from '@dsh-muster/runtime/offline'
import { clip, duration, plural, quoted } from '@dsh-muster/runtime/text'
import { createLogUpdate } from 'log-update'
import stringWidth from 'string-width'
import { type AgentFacts, type Facts, NO_FACTS } from '../outcome/facts.ts'
import { wordCheck } from '../outcome/verdict.ts'
import type { Run } from '../runs.ts'
import { columns, wordSpend } from './words.ts'

const NAME_CHARS = 24

export interface Progress {
  update: (facts: Facts) => void
  log: (line: string) => void
  end: () => void
}

function stateOf({ status, reason, work }: AgentFacts): string {
  const why = reason ? `${status === 'waiting' ? '' : ':'} ${wordReason(reason)}` : ''
  return `${status}${work ? `, ${work}` : ''}${why}`
}

function fitted(line: string, width: number): string {
  let shown = clip(line, width)
  while (stringWidth(shown) > width) shown = clip(shown, shown.length - 1)
  return shown
}

/** The block for a terminal of this size. Agents at work are the last to be left out. */
export function liveLines(facts: Facts, ms: number, width: number, height: number): string[] {
  const room = Math.max(1, height - 4)
  const kept = new Set(
    facts.agents
      .toSorted((a, b) => Number(isActive(b)) - Number(isActive(a)) || b.since - a.since)
      .slice(0, room),
  )
  const rows = facts.agents
    .filter((agent) => kept.has(agent))
    .map((agent) => [
      `  ${clip(agent.name, NAME_CHARS)}`,
      wordSpend(agent),
      agent.activity ? `${agent.status}: ${agent.activity}` : stateOf(agent),
    ])
  const more = facts.agents.length - kept.size
  return [
    `${duration(ms)} · ${wordSpend(facts)} · ${inert(facts.activity)}`,
    ...columns(rows.map((row) => row.map(inert))),
    ...(more > 0 ? [`  and ${plural(more, 'more agent')}`] : []),
  ].map((line) => fitted(line, Math.max(10, width - 1)))
}

function live(elapsed: () => number): Progress {
  const { stderr } = process
  const draw = createLogUpdate(stderr, { showCursor: true })
  let facts = NO_FACTS
  const lines = (): string[] => liveLines(facts, elapsed(), stderr.columns || 80, stderr.rows || 24)
  const redraw = (): void => draw(lines().join('\n'))
  const timer = setInterval(redraw, 250)
  return {
    update: (next) => void (facts = next),
    log(line) {
      draw.clear()
      console.error(inertLines(line))
      redraw()
    },
    end() {
      clearInterval(timer)
      draw.clear()
      // The summary follows, and says more than the first line would.
      for (const line of [...lines().slice(1), '']) console.error(line)
    },
  }
}

function plain(elapsed: () => number, earlierChecks: number): Progress {
  const shown = new Map<string, string>()
  const tell = (key: string, state: string, spend?: string): void => {
    if (shown.get(key) !== state)
      console.error(inert(`[${duration(elapsed())}] ${state}${spend ? ` (${spend})` : ''}`))
    shown.set(key, state)
  }
  return {
    update(facts) {
      for (const agent of facts.agents)
        tell(
          agent.id,
          `${quoted(agent.name)} ${stateOf(agent)}`,
          agent.tokens > 0 ? wordSpend(agent) : undefined,
        )
      for (const [nth, check] of facts.checks.entries())
        if (nth >= earlierChecks) tell(`check ${nth}`, wordCheck(check))
      if (facts.activity !== '')
        tell('root', facts.activity, facts.tokens > 0 ? `${wordSpend(facts)} in all` : undefined)
    },
    log: (line) => console.error(inertLines(line)),
    end() {},
  }
}

export function showProgress({ id, team, preset, workspace, checks }: Run): Progress {
  const start = Date.now()
  console.error(inert(`Run ${id}: ${team ? `team ${team}` : preset}, in ${workspace}`))
  const elapsed = (): number => Date.now() - start
  return process.stderr.isTTY && process.env.TERM !== 'dumb' ? live(elapsed) : plain(elapsed, checks.length)
}
