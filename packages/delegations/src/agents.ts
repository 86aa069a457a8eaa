import { pickAgent, READ_ONLY_NOTE } from '@dsh-muster/delegation-core'
import type { Muster, SessionInfo, StartRequest } from '@dsh-muster/runtime'
import { nameKey } from '@dsh-muster/runtime/text'
import type { AgentChoice } from './config.ts'

const GENERAL =
  'You research one question for another agent. Check each claim against the files, name your sources, and say what you could not establish.'
const EXPLORE =
  'You find things in a codebase for another agent. Search widely, read only what you need, and answer briefly with paths and line numbers.'

interface NamedAgent extends AgentChoice {
  name: string
  persona: string
}

/** The built-in agents and the configured ones. One without a persona has the built-in of its name, or else `general`'s. */
function agentsOf(configured: Record<string, AgentChoice>): NamedAgent[] {
  const entries: [string, AgentChoice][] = [['explore', {}], ['general', {}], ...Object.entries(configured)]
  const byName = new Map(entries.map(([name, choice]) => [nameKey(name), { ...choice, name }]))
  return [...byName].map(([key, agent]) => ({
    ...agent,
    persona: `${agent.persona?.trim() || (key === 'explore' ? EXPLORE : GENERAL)}\n\n${READ_ONLY_NOTE}`,
  }))
}

export function agentParameter(configured: Record<string, AgentChoice>, ...others: string[]) {
  const names = [...agentsOf(configured).map(({ name }) => name), ...others]
  return {
    type: 'string',
    description: `One of: ${names.join(', ')}. explore finds code; general researches.`,
  } as const
}

/** What a run of that agent or role starts with. A configured agent comes before a role, and a role before a built-in. */
export async function chooseAgent(
  { roles }: Muster,
  configured: Record<string, AgentChoice>,
  caller: SessionInfo,
  asked: string,
): Promise<{ name: string } & Pick<StartRequest, 'persona' | 'model' | 'role'>> {
  const isAsked = (name: string): boolean => nameKey(name) === nameKey(asked)
  const names = Object.keys(configured).some(isAsked) ? [] : await roles.names(caller, 'roles')
  if (names.some(isAsked)) {
    const role = await roles.resolve(caller, asked)
    // A run has no tool that writes and no shell, so it needs no fence and can have no check.
    const terms = { readOnly: false, ownFolder: false, check: undefined, persona: role.persona ?? GENERAL }
    return { name: role.name, persona: READ_ONLY_NOTE, role: { ...role, ...terms } }
  }
  const known: (Partial<NamedAgent> & { name: string })[] = [
    ...agentsOf(configured),
    ...names.map((name) => ({ name })),
  ]
  const { name, persona, model, provider } = pickAgent(known, asked)
  return { name, persona, model: { model, provider } }
}
