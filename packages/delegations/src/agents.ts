import { READ_ONLY_NOTE } from '@dsh-muster/delegation-core'
import { nameKey } from '@dsh-muster/runtime/text'
import type { AgentChoice } from './config.ts'

const GENERAL =
  'You research one question for another agent. Check each claim against the files, name your sources, and say what you could not establish.'
const EXPLORE =
  'You find things in a codebase for another agent. Search widely, read only what you need, and answer briefly with paths and line numbers.'

export interface NamedAgent extends AgentChoice {
  name: string
  persona: string
}

/** The built-in agents and the configured ones. One without a persona has the built-in of its name, or else `general`'s. */
export function agentsOf(configured: Record<string, AgentChoice>): NamedAgent[] {
  const entries: [string, AgentChoice][] = [['explore', {}], ['general', {}], ...Object.entries(configured)]
  const byName = new Map(entries.map(([name, choice]) => [nameKey(name), { ...choice, name }]))
  return [...byName].map(([key, agent]) => ({
    ...agent,
    persona: `${agent.persona?.trim() || (key === 'explore' ? EXPLORE : GENERAL)}\n\n${READ_ONLY_NOTE}`,
  }))
}
