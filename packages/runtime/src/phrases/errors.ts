// Every refusal. What stands before a `/` is the stable code that callers see; the rest tells its wordings apart.
// A table named IN_PANEL holds those that a person can also meet in the panel, which has them in Chinese too.
import { AGENT_ERRORS } from './errors/agents.ts'
import { COMMON_ERRORS } from './errors/common.ts'
import { DELEGATION_ERRORS } from './errors/delegations.ts'
import { FENCE_ERRORS } from './errors/fence.ts'
import { ROOM_ERRORS } from './errors/rooms.ts'
import type { PhraseOf } from './phrase.ts'

export const ERRORS = {
  ...COMMON_ERRORS,
  ...AGENT_ERRORS,
  ...FENCE_ERRORS,
  ...ROOM_ERRORS,
  ...DELEGATION_ERRORS,
}

export type Refusal = PhraseOf<typeof ERRORS>
