// What the root of a run is told.
import { codeBlock } from '@dsh-muster/runtime/text'
import type { LooseEnd } from '../outcome/loose-ends.ts'

export const DISMISS_TOOL = 'run_dismiss'

export const NO_ONE =
  'No one is there to answer: this is a scripted run. Decide by yourself, and say in your answer what you assumed.'

export const CUT_OFF =
  'The run was cut off during your turn, and has been resumed. If your last call has no result, its outcome is unknown: look before you repeat it. Carry on from where you were.'

export const CARRY_ON = 'The run was cut off, and has been resumed. Carry on with your task.'

export const AFTER_CHECK = 'give your whole answer again.'

export const introduction = (check: string | undefined): string =>
  [
    'This is a scripted run. No one can answer a question or give an approval. It ends when you have answered and no agent is at work, and your last message is its result.',
    ...(check === undefined
      ? []
      : [`This check then has to pass in the workspace:\n${codeBlock(check, 'sh')}`]),
  ].join(' ')

export const reminder = (ends: LooseEnd[]): string =>
  [
    'The run would end as unfinished, because:',
    ...ends.map(({ text }) => `- ${text}`),
    `Merge or discard unmerged work. Continue an agent, or start one with the same label. If you have done that work in another way, or the task does not need it, call ${DISMISS_TOOL}. Leave what you cannot mend, and say so. Then give your whole answer again.`,
  ].join('\n')
