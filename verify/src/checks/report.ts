import { combine, type Findings } from '../findings.ts'
import type { Run } from '../log/run.ts'
import type { Problem } from '../problem.ts'
import { checkBackground } from './background.ts'
import { checkCalls } from './calls.ts'
import { checkSession, type Expectations } from './session.ts'
import { checkTools } from './tools.ts'
import { checkWrites } from './writes.ts'

/** Stock presets offer a background shell and fence no one. A report shows that without failing on it. */
const softened = (problem: Problem): Problem =>
  problem.code === 'background-shell' || problem.code === 'no-folder'
    ? { ...problem, severity: 'warning' }
    : problem

export function checkEverything(run: Run, expectations: Expectations): Findings {
  const all = combine(
    checkSession(run, expectations),
    checkCalls(run),
    checkWrites(run),
    checkTools(run),
    checkBackground(run),
  )
  // A chair and its members are meant to have the stock shell, so it is no news.
  const inRooms = new Set(run.agents.filter((agent) => run.family.roomOf(agent)).map(({ id }) => id))
  const news = all.problems.filter(
    ({ code, session = '' }) => code !== 'background-shell' || !inRooms.has(session),
  )
  const distinct = new Map(news.map((problem) => [problem.message, softened(problem)]))
  return { ...all, problems: [...distinct.values()] }
}
