import { number, oneLine } from '../format.ts'
import { type PhraseOf, wordWith } from './phrase.ts'
import { type Reason, wordReason } from './reasons.ts'

/** A conversation's agent, its person, or an agent behind the inbound bridge. */
export type Origin = 'agent' | 'person' | 'external'

export type TaskDeed =
  | 'added'
  | 'started'
  | 'claimed'
  | 'completed'
  | 'failed'
  | 'cancelled'
  | 'freed'
  | 'edited'
  | 'assigned'
  | 'reset'

type Named = { name: string }
type Why = { reason: Reason }

export const byline = (name: string, origin: Origin): string =>
  origin === 'agent' ? name : `${name} (${origin})`

/** The lines of a room's timeline. */
export const TIMELINE = {
  /** A line of a format 1 ledger. */
  text: ({ text }: { text: string }) => text,
  created: () => 'The room was created',
  opened: ({ members }: { members: string[] }) => `The room was opened with ${members.join(', ')}`,
  paused: ({ reason }: Why) => `The room was paused: ${wordReason(reason)}`,
  resumed: () => 'The room was resumed',
  held: ({ reason }: Why) => `The room is held: ${wordReason(reason)}`,
  'open-again': () => 'The room is open again',
  closing: ({ reason }: Why) => `The room is closing: ${wordReason(reason)}`,
  'budget-set': ({ budget }: { budget: number }) => `A person set the budget to ${number(budget)} tokens`,
  joined: ({ name }: Named) => `${name} joined`,
  left: ({ name }: Named) => `${name} left`,
  renamed: ({ name, to }: Named & { to: string }) => `${name} is now called ${to}`,
  'new-owner': ({ name }: Named) => `${name} now owns the room`,
  'shut-down': ({ name }: Named) => `${name} has shut down`,
  'member-failed': ({ name }: Named) => `${name} failed`,
  'member-stopped': ({ name }: Named) => `${name} was stopped`,
  posted: ({ name, origin, post }: Named & { origin: Origin; post: number }) =>
    `${byline(name, origin)} posted #${post}`,
  task: ({
    name,
    origin,
    deed,
    task,
    owner,
  }: Named & { origin: Origin; deed: TaskDeed; task: string; owner?: string }) =>
    deed === 'reset'
      ? `${byline(name, origin)} set ${task} back to pending`
      : `${byline(name, origin)} ${deed} ${task}${owner ? ` ${deed === 'assigned' ? 'to' : 'for'} ${owner}` : ''}`,
  replaced: ({ name, by }: Named & { by: string }) => `${by} took over from ${name}`,
  'sent-back': ({
    name,
    origin = 'agent',
    task,
    reason,
  }: Named & { origin?: Origin; task: string; reason: string }) =>
    `${byline(name, origin)} sent back ${task}: ${reason}`,
  'check-failed': ({ task, exit }: { task: string; exit: string }) =>
    `The check of ${task} did not pass (${exit})`,
  'removed-by-owner': ({ name, by, origin = 'agent' }: Named & { by: string; origin?: Origin }) =>
    `${byline(by, origin)} removed ${name} from the room`,
}

export type TimelineLine = PhraseOf<typeof TIMELINE>

export const wordTimeline = (line: TimelineLine): string => oneLine(wordWith(TIMELINE, line))
