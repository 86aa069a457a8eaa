import { clock, duration, listOf, money, number, plural, preview, quoted } from '../format.ts'
import { type PhraseOf, wordWith } from './phrase.ts'

const MAX_CHARS = 400

type Budget = { spent: number; budget: number }
type Refused = { provider: string; cause: string }

const usedUp = ({ spent, budget }: Budget): string => `is used up (${number(spent)} of ${number(budget)})`

/** Why an agent or a room is in its state, and what a receipt cannot show. Codes are stored, so none is ever renamed. */
export const REASONS = {
  /** Words that are not Muster's to choose, such as a chair's, and the sentences of a format 1 ledger. */
  text: ({ text }: { text: string }) => text,

  'host-is-full': ({ limit }: { limit: number }) =>
    `DSH's maxActiveSubagents of ${limit} leaves no room for it`,
  'too-many-working': ({ limit }: { limit: number }) => `maxWorkingAgents of ${limit} leaves no room for it`,
  'waits-for-agents': () => 'for its own agents',
  'waits-for-approval': ({ tool }: { tool: string }) => `for a person to approve ${tool}`,
  'waits-for-answer': () => 'for an answer to its question',
  'waits-for-command': ({ command }: { command: string }) => `for its command ${quoted(command)}`,
  'waits-for-check': () => 'for its check',
  'waits-for-provider': ({ cause, nextTryAt }: { cause: string; nextTryAt: number }) =>
    `for the provider, with the next try at ${clock(nextTryAt)} (${cause})`,

  'outage-too-long': ({ hours, cause }: { hours: number; cause: string }) =>
    `the provider has been failing for ${plural(hours, 'hour')} (${cause})`,
  'no-credit': ({ provider, cause }: Refused) => `the account with ${provider} has no credit (${cause})`,
  'bad-key': ({ provider, cause }: Refused) => `${provider} does not accept the key (${cause})`,
  ceiling: ({ budget, currency }: { budget: number; currency?: string }) =>
    `the conversation has spent its unattendedBudget of ${currency ? money(budget, currency) : plural(budget, 'token')} since a person last wrote`,
  'out-of-tokens': (budget: Budget) => `its token budget ${usedUp(budget)}`,
  'ancestor-out-of-tokens': (params: Budget & { name: string }) =>
    `the token budget of ${JSON.stringify(params.name)} ${usedUp(params)}`,
  repeats: ({ cycle, limit }: { cycle: number; limit: number }) =>
    `it repeated ${cycle === 1 ? 'the same call' : `a cycle of ${cycle} calls`} with the same results (limit ${limit} calls)`,
  stalled: ({ ms }: { ms: number }) => `it stalled: the model sent nothing for ${duration(ms)}, twice`,

  'no-answer': () => 'it ended with no answer',
  'only-reasoning': () => 'it ended with reasoning and no answer',
  'cut-off': () => "the reply was cut off at the model's length limit",
  'turn-failed': ({ code, message }: { code: string; message: string }) => `${code}: ${message}`,
  'turn-refused': () => 'another plugin refused its step',
  'turn-ended': ({ kind }: { kind: string }) => `its turn ended as "${kind}"`,
  'not-started': ({ cause }: { cause: string }) => `it could not be started: ${cause}`,
  'too-deep': ({ depth, limit }: { depth: number; limit: number }) =>
    `it would run at depth ${depth}, and the limit is ${limit}`,
  'directory-gone': ({ path }: { path: string }) => `its directory ${path} is gone`,
  'check-failed': ({ command, exit, times }: { command: string; exit: string; times: number }) =>
    `its check ${quoted(command)} failed ${plural(times, 'time')} (${exit})`,
  'check-not-started': ({ command, cause }: { command: string; cause: string }) =>
    `its check ${quoted(command)} could not start: ${cause}`,
  'timed-out': ({ ms }: { ms: number }) => `it timed out after ${number(ms)} ms`,

  'stopped-by-person': () => 'stopped by a person',
  'stopped-by-parent': () => 'stopped by its parent',
  'stopped-by-ancestor': () => 'stopped by an ancestor',
  'stopped-by-plugin': () => 'stopped by another plugin',
  'all-stopped': () => 'a person stopped all agents',
  archived: () => 'its conversation was archived',
  'workspace-removed': () => "its conversation's workspace was removed",
  'ancestor-stopped': ({ name }: { name: string }) => `${JSON.stringify(name)} was stopped`,
  'conversation-closed': () => 'its conversation was closed',
  'turn-interrupted': () => 'its turn was interrupted',
  'never-started': () => 'it never started',

  'host-down': () => 'the host went down under it',
  'ctrl-c': () => 'the host was stopped with Ctrl-C',
  'run-ended-first': () => 'the run ended before it did',
  'run-is-over': () => 'the run that started it has ended',
  'row-not-loaded': ({ row }: { row: string }) => `it was cut off, and the row ${row} is not loaded`,
  'resume-is-off': () => 'the host went down, and resumeAfterRestart is off',
  'down-too-long': ({ hours }: { hours: number }) =>
    `the host went down more than ${plural(hours, 'hour')} ago`,
  'not-reopened': ({ cause }: { cause: string }) =>
    `the host went down, and its conversation could not be opened again: ${cause}`,
  'crash-loop': ({ times }: { times: number }) => `it went down with the host ${times} times running`,

  'room-paused': () => 'its room is paused',
  'room-closed': () => 'its room was closed',
  'removed-from-room': () => 'it was removed from its room',
  'no-longer-in-room': () => 'its room is closed, or it was removed from it',
  'nothing-to-do': () => 'it has had nothing to do yet',
  'group-work-off': () => 'group work is switched off',
  'paused-by-person': () => 'a person asked for it',
  'paused-by-chair': () => 'the chair asked for it',
  'closed-by-person': () => 'a person closed it',
  'closed-by-chair': () => 'the chair closed it',
  'group-chatter': ({ limit }: { limit: number }) =>
    `${plural(limit, 'message')} were sent with no task completed`,
  'team-chatter': ({ limit }: { limit: number }) =>
    `agents made ${plural(limit, 'post')} with no word from a person and no task completed`,

  'shell-writes-unseen': () => 'files changed by shell commands are not seen',
  'more-writes': ({ count }: { count: number }) => `${plural(count, 'more write')} not listed`,
  'more-files': ({ count }: { count: number }) => `${plural(count, 'more file')} not listed`,
  'left-out-of-merge': ({ count }: { count: number }) =>
    `a merge leaves out ${plural(count, 'other path')}, such as what git ignores`,
  'last-call-unseen': () => 'what its last call changed may be missing',
  'unmerged-below': ({ names }: { names: string[] }) =>
    `not included, since it did not merge them: the changes of its workers ${listOf(names.map(quoted), 10)}`,
  'disk-unchecked': ({ cause }: { cause: string }) => `the disk could not be checked: ${cause}`,
}

export type Reason = PhraseOf<typeof REASONS>

export function wordReason(reason: Reason): string
export function wordReason(reason: Reason | null | undefined): string | undefined
export function wordReason(reason: Reason | null | undefined): string | undefined {
  return reason ? preview(wordWith(REASONS, reason), MAX_CHARS) : undefined
}
