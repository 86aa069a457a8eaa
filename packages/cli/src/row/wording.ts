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

const REMEDIES: Record<LooseEnd['kind'], string> = {
  provider: 'Only a person can mend the account with a provider.',
  brake: 'Continue what is paused, if it is worth it.',
  'agent-failed': 'Continue such an agent, or start one with the same label.',
  'task-open': 'Give an open task an owner who will complete it, or cancel it.',
  unmerged: 'Merge or discard such work with workspace_merge.',
  'job-running': 'Nothing wakes you for a job: wait for it with job_output, or end it with job_kill.',
  'goal-open': 'Reach the goal, and mark it as complete.',
}

export const reminder = (ends: LooseEnd[]): string =>
  [
    'The run would end as unfinished, because:',
    ...ends.map(({ text }) => `- ${text}`),
    ...new Set(ends.map(({ kind }) => REMEDIES[kind])),
    `Call ${DISMISS_TOOL} only for what you have done in another way, or what the task does not need. Leave what you cannot mend, and say so. Then give your whole answer again.`,
  ].join('\n')
