import { MusterError } from '@dsh-muster/runtime/errors'
import { nameKey, required } from '@dsh-muster/runtime/text'

export const DEFAULTS = { timeoutMs: 3_600_000, maxConcurrent: 4 }

const MAX_PROMPT = 64_000

export const checkPrompt = (prompt: string): string => required('prompt', prompt, MAX_PROMPT)

export function pickAgent<Agent extends { name: string }>(agents: readonly Agent[], name: string): Agent {
  const agent =
    agents.find((known) => known.name === name) ??
    agents.find((known) => nameKey(known.name) === nameKey(name))
  if (agent) return agent
  const names = agents.map((known) => known.name)
  throw new MusterError('unknown-agent/delegate', { typed: name, known: names })
}
