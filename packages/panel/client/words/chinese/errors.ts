// The runtime's refusals in Chinese. The types see to it that no code is missing.
import { type PhraseOf, type Refusal, wordWith } from '@dsh-muster/runtime/phrases'
import { agentErrors } from './agent-errors.ts'
import { commonErrors } from './common-errors.ts'
import { fenceErrors } from './fence-errors.ts'
import { roomErrors } from './room-errors.ts'

const errors = { ...commonErrors, ...agentErrors, ...fenceErrors, ...roomErrors }

/** Undefined for an error that only a tool or a command gives. */
export const refusalInChinese = (phrase: Refusal): string | undefined =>
  phrase.code in errors ? wordWith(errors, phrase as PhraseOf<typeof errors>) : undefined
