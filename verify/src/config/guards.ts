import { error, type Problem, warning } from '../problem.ts'
import { type Entry, type Row, rowName, setting } from './rows.ts'

const PLANNER = '@dsh-muster/root-planner'
const WORKSPACE_GUARD = '@dsh-muster/workspace-guard'

export const isGuard = ({ id, name }: Entry): boolean =>
  id === 'root-planner-guard' ||
  id === 'workspace-guard' ||
  name === WORKSPACE_GUARD ||
  name === `${PLANNER}/guard`

export const guardOff = (guard: Entry): Problem =>
  warning('guard-off', `guard "${rowName(guard)}" is disabled, or may be, so it may fence no one`)

/** A guard works from the host's own rows, where it sees every child that is made. */
export function guardProblems(rows: Row[], place: 'host' | 'preset'): Problem[] {
  const problems = rows.filter(isGuard).flatMap((guard) => {
    const fault = misplacement(guard, place)
    if (fault) return [error('misplaced-guard', `guard "${rowName(guard)}" ${fault}`)]
    return guard.state === 'on' ? [] : [guardOff(guard)]
  })
  const planner = rows.find(({ name, state }) => name === PLANNER && state !== 'off')
  if (place === 'host' && planner && !rows.some(isGuard)) {
    problems.push(error('misplaced-guard', `row "${rowName(planner)}" has no guard row beside it`))
  }
  return problems
}

function misplacement(guard: Row, place: 'host' | 'preset'): string | undefined {
  if (place === 'preset') return "is inside a preset; insert it from a bundle's or profile's patch"
  if (guard.isolated) return "is isolated from the host's services; move it to the top level"
  const presets = setting(guard, 'presets')
  return Array.isArray(presets) && presets.length === 0 ? 'covers no preset: its list is empty' : undefined
}
