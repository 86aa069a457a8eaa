import { listOf, number, plural, quoted } from '../../format.ts'
import { type Reason, wordReason } from '../reasons.ts'
import { type Cause, type Choice, type Limit, type Named, named } from './params.ts'

const yourRooms = (known: string[]): string =>
  known.length > 0 ? `Yours: ${listOf(known.map(named), 30)}.` : 'You are in no room.'

export const ROOM_ERRORS_IN_PANEL = {
  'unknown-room': ({ typed, known }: Choice) => `No room is called ${quoted(typed)}. ${yourRooms(known)}`,
  'not-member': ({ typed, known }: Choice) =>
    `You are not a member of ${quoted(typed)}. A person can join it with /room join. ${yourRooms(known)}`,
  'unknown-member': ({ name, typed, known }: Named & Choice) =>
    `No member of ${named(name)} is called ${quoted(typed)}. Members: ${listOf(known, 30)}.`,
  'no-room/group': ({ transcript }: { transcript?: string }) =>
    `No room is open in this conversation.${transcript ? ` The last one's transcript is ${transcript}` : ''}`,
  'room-closed': ({ name }: Named) => `The room ${named(name)} is closed.`,
  'room-closed/closing': () => 'The room is being closed.',
  'row-off': () => 'The package was switched off meanwhile.',
  'not-chair': () => "This can be done only in a group, from its chair's conversation.",
  'self-addressed': ({ name }: Named) => `${name} is you. Name another member.`,
  'bad-budget/room': ({ spent }: { spent: number }) =>
    `The members have used ${number(spent)} tokens already. The budget is a total: give a larger one.`,
  'out-of-tokens/room': ({ reason }: { reason: Reason }) =>
    `The room cannot go on: ${wordReason(reason)}. Only a person can raise it, with /agents-group-work resume [tokens].`,
  'transcript-unwritable': ({ cause }: Cause) =>
    `The members have ended, but the transcript cannot be written (${cause}). Mend that, then close the room again.`,
  'unknown-task': ({ typed, known }: Choice) =>
    `The board has no task ${quoted(typed)}. ${known.length > 0 ? `Open tasks: ${listOf(known, 30)}.` : 'No task is open.'}`,
  'board-full': ({ limit }: Limit) => `${limit} tasks are open already. Finish some first.`,
  cycle: ({ task }: { task: string }) =>
    `The new task would be ${task}, and depending on itself is a cycle. Name only tasks that exist.`,
  'cycle/through': ({ task, other }: { task: string; other: string }) =>
    `${task} cannot depend on ${other}, which ${other === task ? 'is itself' : `depends on ${task}`}: that is a cycle.`,
  'external-task/dependency': ({ task }: { task: string }) =>
    `${task} is an external agent's card. No task can wait for it.`,
  'external-task': ({ task, owner }: { task: string; owner?: string }) =>
    `${task} is the card of the external agent ${owner}, which closes it.`,
  'task-finished': ({ task, status, owner }: { task: string; status: string; owner?: string }) =>
    `${task} is finished: ${status}${status === 'cancelled' ? '' : ` by ${owner}`}.`,
  'task-unfinished': ({ task }: { task: string }) => `${task} is open already.`,
  'task-changed': ({ task }: { task: string }) =>
    `${task} was not completed, because it was reopened, cancelled or given to another during its check.`,
  'check-failed/task': ({
    task,
    command,
    exit,
    output,
  }: Record<'task' | 'command' | 'exit' | 'output', string>) =>
    `${task} stays open, because its check ${quoted(command)} did not pass (${exit}):\n${output}`,
  retired: ({ name, reason }: Named & { reason: Reason }) =>
    `${named(name)} cannot be continued: ${wordReason(reason)}. Its result is kept.`,
  'task-taken': ({ task, owner }: { task: string; owner: string }) =>
    `${task} belongs to ${owner}. Choose another task.`,
  'task-blocked': ({ task, blockers }: { task: string; blockers: string[] }) =>
    `${task} waits for ${listOf(blockers, 30)}, which must be completed first.`,
  'unknown-room/any': ({ typed, known }: Choice) =>
    `No room is called ${quoted(typed)}. ${known.length > 0 ? `There are: ${listOf(known, 30)}.` : 'Start one with /room create <name>.'}`,
  'room-exists': ({ name }: Named) =>
    `A room is called ${named(name)} already. Join it, or choose another name.`,
  'too-many-rooms': ({ count }: { count: number }) =>
    `There are ${plural(count, 'room')}, which is the limit (maxRooms). Delete one first.`,
  'too-many-rooms/joined': ({ count }: { count: number }) =>
    `This conversation is in ${plural(count, 'room')}, which is the limit (maxRoomsPerMember). Leave one first.`,
  'room-full': ({ name, limit }: Named & Limit) =>
    `${named(name)} is full: the limit is ${plural(limit, 'member')} (maxMembersPerRoom).`,
  'not-a-root': () => 'A subagent cannot join a room. Join from the conversation that started it.',
  'bad-name': ({ name }: Named) => `${named(name)} is reserved or has brackets in it. Choose another name.`,
  'name-taken': ({ name }: Named) => `A member is called ${named(name)} already. Choose another name.`,
  'bad-name/member': ({ name }: Named) =>
    `${quoted(name)} cannot be a member's name. Use 1 to 32 letters of any script, digits, _ and -, starting with a letter or digit; "chair" is you.`,
  'bad-members': ({ count, limit }: { count: number } & Limit) =>
    `A room has 1 to ${limit} members (maxMembers), not ${count}.`,
  'self-addressed/chair': () => 'The chair cannot leave its room. Close the room instead.',
  'not-owner/remove': ({ name }: Named) => `Only the owner of ${named(name)} can remove a member.`,
  'unknown-member/left': ({ name }: Named) => `${name} has left the room. Choose another member.`,
  'no-transcript': () => 'A group has a transcript once it is closed.',
  'no-transcript/unreadable': ({ cause }: Cause) => `The transcript cannot be read (${cause}).`,
}

export const ROOM_ERRORS = {
  ...ROOM_ERRORS_IN_PANEL,
  'no-room': () => 'This conversation is in no room. Use /room create <name> or /room join <room>.',
  'which-room': ({ rooms }: { rooms: string }) => `Name the room first. This conversation is in ${rooms}.`,
  'not-owner': ({ name }: Named) => `Only the owner of ${named(name)} can delete it.`,
  'not-pending/post': ({ post }: { post?: number }) =>
    `No post${post === undefined ? '' : ` #${post}`} of this conversation is still unread. Post a correction instead.`,
  'not-approved': () => 'The transfer was not approved, and the task is as it was. Do not ask again.',
  'task-taken/meanwhile': () =>
    'The task changed hands while the approval was open, so it was not transferred.',

  'no-nesting': () => 'A subagent cannot chair a room. Use the conversation that started it.',
  'room-open': ({ name }: Named) => `The room ${named(name)} is still open. Close it first.`,
  'name-taken/twice': ({ name }: Named) => `Two members are called "${name}", and case does not count.`,
  'not-asked': () =>
    'The chair has not asked you to shut down. If you want to stop, tell it so in an ordinary message.',
  'chair-only': ({ type }: { type: string }) => `Only the chair can send a ${type}.`,
  'member-only': ({ type }: { type: string }) => `Only a member can send a ${type}.`,
  'bad-recipient': ({ type, sender }: { type: string; sender: string }) =>
    `A ${type} goes to ${sender === 'member' ? 'the chair' : 'one member'}.`,
  'bad-protocol': ({ type, shape }: { type: string; shape: string }) =>
    `A ${type} is {"type": "${type}", ${shape}}.`,
  'empty/update': () => 'Give a status, owner, subject, description, depends_on or check to change.',
  'empty/reason': () => "Say in reason what is wrong with the task's work, so that its owner can mend it.",
  'bad-request/result': () =>
    'Give result only with status "completed". For news before that, use room_send.',
  'bad-request/reason': () =>
    'Give reason only with status "pending" or "cancelled". What you have concluded goes in result.',
  'chair-only/check': () => 'Only the chair can set or change a check. Ask it.',
  'chair-only/plan': ({ task }: { task: string }) =>
    `Only the chair, or whoever added ${task}, can cancel it or change what it depends on.`,
  'chair-only/send-back': ({ task }: { task: string }) =>
    `You can send back only a task that one of yours depends on. Tell the chair what is wrong with ${task}.`,

  'no-room/chair': ({ name }: Named) =>
    `${named(name)} is a group, and /room is for team rooms. Use /agents-group-work in its chair's conversation.`,
}
