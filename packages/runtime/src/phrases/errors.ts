// Every refusal. What stands before a `/` is the stable code that callers see; the rest tells its wordings apart.
import { listOf, number, plural, preview, quoted } from '../format.ts'
import type { PhraseOf } from './phrase.ts'
import { type Reason, wordReason } from './reasons.ts'

type Named = { name: string }
type Path = { path: string }
type Cause = { cause: string }
type Choice = { typed: string; known: string[] }
type Limit = { limit: number }

const named = (name: string): string => JSON.stringify(name)
const yourRooms = (known: string[]): string =>
  known.length > 0 ? `Yours: ${listOf(known.map(named), 30)}.` : 'You are in no room.'

/** Those that a person can also meet in the panel, which has them in Chinese too. */
export const PANEL_ERRORS = {
  empty: ({ what }: { what: string }) => `The ${what} is empty.`,
  'too-long': ({ what, length, limit }: { what: string; length: number } & Limit) =>
    `The ${what} has ${length} characters and the limit is ${limit}. Shorten it, or put the long part in a file.`,
  'bad-request/endpoint': ({ method }: { method: string }) => `There is no endpoint called ${method}.`,
  'bad-request/payload': ({ faults }: { faults: string[] }) =>
    `The request is not valid: ${faults.join(', ')}.`,
  'host-unsupported': ({ lack }: { lack: string }) =>
    `Muster's agents are off: this host has no ${lack}. Use a DSH release that Muster supports.`,
  'conversation-closed': ({ id }: { id: string }) => `The conversation ${id} is not open.`,
  'conversation-closed/profile': () => 'In this profile only its client can open a conversation.',

  'ledger-damaged': ({ path, cause }: Path & Cause) =>
    `Muster's ledger ${path} is damaged (${cause}) and was left as it is. Restore it from a backup, or move it away to start an empty one.`,
  'ledger-unwritable': ({ path, cause }: Path & Cause) =>
    `Muster's ledger ${path} cannot be written (${cause}). Check that the disk is not full and the folder is writable, then try again.`,
  'ledger-locked': ({ path }: Path) =>
    `Muster's ledger ${path} is locked by another program. Close that program and try again.`,
  'ledger-closed': () => 'Muster is shutting down. Try again once it is back.',
  'ledger-newer': ({ path, format, latest }: Path & { format: number; latest: number }) =>
    `Muster's ledger ${path} has format ${format} and this Muster reads up to ${latest}. Upgrade Muster; the file was left as it is.`,
  'ledger-in-use': ({ path }: Path) =>
    `Muster's ledger ${path} needs an upgrade, and another host has it open. Close that host and try again.`,
  'store-unavailable': ({ cause }: Cause) => cause,

  'unknown-agent/page': () => 'There is no such agent. Reload the page.',
  'owned-elsewhere': () =>
    "This conversation's agents are at work in another DSH process. Use that one, or wait until they have ended.",
  'one-shot': ({ name }: Named) =>
    `${named(name)} runs once, inside a call of its parent. Write to its parent instead.`,
  'already-working': ({ name, status }: Named & { status: string }) =>
    `${named(name)} is ${status}. Give a number of tokens to change its budget.`,
  'cannot-continue': ({ name, status, cause }: Named & Cause & { status: string }) =>
    `${named(name)} stays ${status}, and the message was not sent: DSH cannot open its conversation (${cause}). Its result is kept. Start a new agent.`,
  'bad-budget/spent': ({ spent }: { spent: number }) =>
    `It has used ${number(spent)} tokens already. The budget is a total: give a larger one.`,
  'bad-budget/built-in': ({ name }: Named) =>
    `${named(name)} was started by the host's own tool and has no token budget.`,
  'out-of-tokens': ({ name, holder, reason }: Named & { holder: string; reason: Reason }) =>
    `${named(name)} cannot go on: ${wordReason(reason)}. Give ${named(holder)} a larger token_budget; a person can do so with /agents resume.`,
  'mailbox-full': ({ limit }: Limit) =>
    `${number(limit)} messages wait for this agent already. Let it read them, or replace them.`,
  'not-pending': ({ name, letter }: Named & { letter?: number }) =>
    `No message${letter === undefined ? '' : ` ${letter}`} is pending for ${named(name)}. One that it has seen cannot be taken back; send a correction.`,
  'stop-not-stored': ({ name, cause }: Named & Cause) =>
    `${named(name)} has stopped, but would resume after a restart until this is mended: ${cause}`,

  'no-fence': () => 'The package that fenced this agent is not loaded. Switch it on to merge.',
  'no-folder': () => 'This agent has no folder of its own.',
  'directory-gone': ({ path }: Path) =>
    `The worker's directory ${path} is gone. If it was moved or renamed, put it back and try again; the worker's changes are kept.`,
  'folder-lost': ({ path }: Path) =>
    `The worker's folder ${path} is gone, and with it any changes that were not merged. Restore it, or discard the worker's changes so that it can start afresh.`,
  'version-damaged': ({ path }: Path) =>
    `Nothing was changed: a stored version of ${path} is damaged or gone.`,
  discarded: ({ name }: Named) => `The changes of ${named(name)} were discarded.`,
  'needs-naming/moved': ({ moves }: { moves: string[] }) =>
    `Nothing was changed: the worker moved files to paths that git ignores, so only their deletion would arrive: ${listOf(moves, 20)}. To merge the moves, give "." and both ends in paths.`,
  'needs-naming/ignored': ({ paths }: { paths: string[] }) =>
    `Nothing was changed: the merge would delete files that git ignores, and so cannot bring back: ${listOf(paths, 20)}. If that is meant, give "." and these in paths.`,
  'needs-naming/most': ({ count, given, paths }: { count: number; given: number; paths: string[] }) =>
    `Nothing was changed: the merge would delete ${number(count)} of the ${number(given)} files that the worker was given. If that is meant, give "." and these in paths: ${listOf(paths, 40)}.`,
  'bad-project-file': ({ path, cause }: Path & Cause) =>
    `Nothing was changed, because ${path} cannot be used: ${cause}`,
  'check-failed': ({ command, exit, output }: { command: string; exit: string; output: string }) =>
    `Nothing was merged. The workspace passes the project's check ${quoted(command)}, and with these changes it fails (${exit}):\n${output}\nHave the worker call workspace_checkout and mend that. Changes that only work together are merged together, with a list in worker.`,
  'check-failed/unknown': ({ command, exit, output }: { command: string; exit: string; output: string }) =>
    `Nothing was merged. With these changes the project's check ${quoted(command)} fails (${exit}), and without them it gave no verdict:\n${output}\nIf it needs longer, a person can raise checkTimeoutMs. force merges unchecked.`,
  'check-not-started': ({ command, cause }: { command: string } & Cause) =>
    `Nothing was merged, because the project's check ${quoted(command)} could not start:\n${cause}\nMend check in .muster/project.yml, or merge unchecked with force.`,
  'read-only/panel': () =>
    'Its conversation is read-only, so nothing was written. Change the permission mode there first.',
  'outside-workspace': ({ path }: Path) =>
    `Nothing was written: ${path} lies outside the workspace in which this conversation may write. A person can change its permission mode.`,
  'outside-workspace/paths': ({ paths }: { paths: string[] }) =>
    `Nothing was written: the worker has changed files outside the workspace in which this conversation may write: ${listOf(paths, 20)}. Merge the rest with "." in paths, or have a person change the permission mode.`,
  'still-running': ({ name }: Named) => `${named(name)} is still at work. Wait for it to end, or stop it.`,
  'no-change': ({ path }: Path) => `The worker has no change in ${path}.`,
  'no-merge': ({ name }: Named) => `No merge of ${name} is left to undo.`,
  'merge-under-way': () => 'Another host is merging in this workspace. Try again in a moment.',
  conflict: ({ conflicts, sides }: { conflicts: string[]; sides: string }) =>
    `Nothing was changed, because of ${plural(conflicts.length, 'conflict')}: ${listOf(conflicts, 50)}.\n${sides}Have the worker call workspace_checkout and resolve them, or choose a side with resolve. Other files can be merged by naming them in paths.`,
  'conflict/markers': ({ paths }: { paths: string[] }) =>
    `Nothing was changed, because conflict markers are left in ${listOf(paths, 50)}. Have the worker resolve them. If they belong there, give such a file as "theirs" in resolve.`,
  'conflict/undo': ({ conflicts }: { conflicts: string[] }) =>
    `Nothing was changed, because of ${plural(conflicts.length, 'conflict')}: ${listOf(conflicts, 50)}. These files have changed since the merge. Move them aside or take those edits back first.`,
  'conflict/meanwhile': ({ path }: Path) =>
    `Nothing was changed, because ${path} changed during the merge. Try again.`,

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
  'not-chair': () => "Only a group can be paused, resumed or closed, from its chair's conversation.",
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
    `${task} waits for ${listOf(blockers, 30)}.`,
}

/** Those that only a tool, a command or the console gives. */
const OTHER_ERRORS = {
  usage: ({ usage }: { usage: string }) => `Usage: ${usage}`,
  'bad-number': ({ what, typed }: { what: string; typed: string }) =>
    `The ${what} must be a whole number, and ${quoted(typed)} is not one.`,
  'bad-offset': ({ limit }: Limit) => `The offset must be a whole number from 0 to ${limit}.`,
  'bad-provider': ({ typed, known, loaded }: Choice & { loaded: boolean }) =>
    `The subagent provider "${typed}" ${loaded ? 'cannot continue its children' : 'is not loaded'}. Set \`provider\` to one of: ${known.join(', ')}.`,
  'host-unsupported/id': () => 'This DSH release does not start a child under a reserved id.',
  'host-unsupported/code-mode': () =>
    'This agent may not use run_code, and this DSH release cannot take it out of Code Mode. Start it from a preset with native tools.',

  'unknown-agent': ({ typed, known }: Choice) =>
    `No agent of yours is called ${quoted(typed)}. ${known.length > 0 ? `Yours are: ${listOf(known.map(named), 30)}.` : 'You have started none.'}`,
  'unknown-agent/fork': ({ typed, note }: { typed: string; note: string }) =>
    `No agent of yours is called ${quoted(typed)}. ${note}`,
  'unknown-tool': ({ typed, known }: Choice) =>
    `${quoted(typed)} is not one of your tools. Choose from: ${listOf(known, 80)}.`,
  'unknown-tool/setting': ({ typed, known }: Choice) =>
    `${quoted(typed)} is not in allowedChildTools. Choose from: ${listOf(known, 80)}.`,
  'too-deep': ({ depth, limit }: { depth: number } & Limit) =>
    `The agent would run at depth ${depth}, and the limit is ${limit}. Do the work yourself.`,
  'too-deep/setting': ({ depth, limit }: { depth: number } & Limit) =>
    `max_depth is ${depth}, and the ceiling (maxChildDepth) is ${limit}.`,
  'queue-full': ({ running, queued }: { running: number; queued: number }) =>
    `${running} agents are working and ${queued} are queued, which is the limit. Wait for one to end, or stop one.`,
  'bad-budget': ({ limit }: Limit) =>
    `A token budget is a whole number from 1 to ${number(limit)}. Only a person can go past that, with /agents resume.`,
  'bad-request/check': () => 'check is one shell command, as text. Join several with &&.',
  'bad-request/foreground': () =>
    'A worker with a check or a role runs in the background. Leave out run_in_background.',
  'host-unsupported/terms': () =>
    'The worker was stopped, because this DSH release lets Muster give it no check or role. Start it without.',
  'no-shell': () => 'A check is a shell command, and you have no shell. Leave out check.',
  'no-shell/mask': () =>
    'A check would run code for an agent that may not use the shell. Give it the shell, or leave out check.',
  'no-shell/agent': () => 'the agent may not use the shell',
  'no-shell/profile': () => 'this profile has no shell',
  'log-missing': () => 'the host has no log of it; start a new agent',
  'not-in-turn': () => 'Muster has not let this agent take a step.',
  'not-requested': ({ reason }: { reason: Reason }) =>
    `Muster made no request to the model: ${wordReason(reason)}.`,
  unanswered: ({ waited }: { waited: string }) =>
    `No one answered within ${waited}. Go on with your best judgement, and say in your result what you assumed.`,

  'read-only': () =>
    'This conversation is read-only, so nothing was written. A person can change its permission mode.',
  'no-folder/yet': () => 'You have no folder of your own yet. Try again in your next step.',
  'unknown-worker': ({ typed, known }: Choice) =>
    `You have no worker called ${quoted(typed)}. ${known.length > 0 ? `Yours are: ${listOf(known, 40)}.` : 'None of yours has a folder yet.'}`,
  'ambiguous-name': ({ typed, known }: Choice) =>
    `Several workers are called ${quoted(typed)}. Name one of: ${listOf(known, 40)}.`,
  'empty/paths': () => 'paths is empty. Name files or folders, or "." for everything.',
  'bad-path': ({ path }: Path) => `${named(path)} is not a path. Use "." for everything.`,
  'bad-path/outside': ({ path }: Path) => `${named(path)} is outside the workspace.`,
  'bad-path/reserved': ({ path }: Path) =>
    `${named(path)} is in .git/ or .muster-tmp, which are never checked out or merged.`,
  'bad-path/behind': ({ path, blocker, kind }: Path & { blocker: string; kind: string }) =>
    `"${path}" lies behind "${blocker}", which is a ${kind}. Name the real path.`,
  'not-found': ({ path }: Path) => `"${path}" is not in the workspace. To add a file, just write it.`,
  'too-large': ({ files, bytes }: { files: number; bytes: number }) =>
    `One checkout takes at most ${number(files)} files and ${bytes / 2 ** 30} GiB. Name the folders that you need.`,
  'no-change/paths': ({ paths }: { paths: string[] }) =>
    `Nothing was merged: the worker has no change to merge in ${listOf(paths, 20)}. workspace_changes lists what it has.`,
  'bad-request/undo': () =>
    'undo and discard concern all of a merge, or all of the changes. Give one of them alone.',
  'empty/workers': () => 'worker is an empty list. Name one worker, or several.',
  'too-large/check': () => 'the project is too large to copy for it',
  'bad-request/undo-list': () => 'Undo one worker at a time, starting with the last that was merged.',
  'bad-request/side': ({ path }: Path) => `In resolve, give ${named(path)} as "ours" or "theirs".`,
  'self-addressed/worker': () => 'That is you. Name another worker of your parent, or leave out from.',
  'other-project': ({ name }: Named) => `${named(name)} works in another project.`,
  'no-work': ({ name }: Named) => `${named(name)} has no unmerged work.`,

  'unknown-room/any': ({ typed, known }: Choice) =>
    `No room is called ${quoted(typed)}. ${known.length > 0 ? `There are: ${listOf(known, 30)}.` : 'Start one with /room create <name>.'}`,
  'no-room': () => 'This conversation is in no room. Use /room create <name> or /room join <room>.',
  'which-room': ({ rooms }: { rooms: string }) => `Name the room first. This conversation is in ${rooms}.`,
  'room-exists': ({ name }: Named) =>
    `A room is called ${named(name)} already. Join it, or choose another name.`,
  'too-many-rooms': ({ count }: { count: number }) =>
    `There are ${plural(count, 'room')}, which is the limit (maxRooms). Delete one first.`,
  'too-many-rooms/joined': ({ count }: { count: number }) =>
    `This conversation is in ${plural(count, 'room')}, which is the limit (maxRoomsPerMember). Leave one first.`,
  'room-full': ({ name, limit }: Named & Limit) =>
    `${named(name)} is full: the limit is ${plural(limit, 'member')} (maxMembersPerRoom).`,
  'not-owner': ({ name }: Named) => `Only the owner of ${named(name)} can delete it.`,
  'not-a-root': () => 'A subagent cannot join a room. Join from the conversation that started it.',
  'bad-name': ({ name }: Named) => `${named(name)} is reserved or has brackets in it. Choose another name.`,
  'name-taken': ({ name }: Named) => `A member is called ${named(name)} already. Choose another name.`,
  'not-pending/post': ({ post }: { post?: number }) =>
    `No post${post === undefined ? '' : ` #${post}`} of this conversation is still unread. Post a correction instead.`,
  'not-approved': () => 'The transfer was not approved, and the task is as it was. Do not ask again.',
  'task-taken/meanwhile': () =>
    'The task changed hands while the approval was open, so it was not transferred.',

  'no-nesting': () => 'A subagent cannot chair a room. Use the conversation that started it.',
  'room-open': ({ name }: Named) => `The room ${named(name)} is still open. Close it first.`,
  'bad-name/member': ({ name }: Named) =>
    `${quoted(name)} cannot be a member's name. Use 1 to 32 letters of any script, digits, _ and -, starting with a letter or digit; "chair" is you.`,
  'name-taken/twice': ({ name }: Named) => `Two members are called "${name}", and case does not count.`,
  'bad-members': ({ count, limit }: { count: number } & Limit) =>
    `A room has 1 to ${limit} members (maxMembers), not ${count}.`,
  'not-asked': () => 'The chair has not asked you to shut down. Tell it in plain text if you should.',
  'chair-only': ({ type }: { type: string }) => `Only the chair can send a ${type}.`,
  'member-only': ({ type }: { type: string }) => `Only a member can send a ${type}.`,
  'bad-recipient': ({ type, sender }: { type: string; sender: string }) =>
    `A ${type} goes to ${sender === 'member' ? 'the chair' : 'one member'}.`,
  'bad-protocol': ({ type, shape }: { type: string; shape: string }) =>
    `A ${type} is {"type": "${type}", ${shape}}.`,
  'empty/update': () => 'Give a status, owner, subject, description, depends_on or check to change.',
  'empty/reason': () => 'Say in reason what is wrong, so that its owner can mend it.',
  'bad-request/result': () => 'result goes with status "completed".',
  'bad-request/reason': () =>
    'reason goes with status "pending" or "cancelled". What you have concluded goes in result.',
  'chair-only/check': () => 'Only the chair can set or change a check. Ask it.',
  'chair-only/plan': ({ task }: { task: string }) =>
    `Only the chair, or whoever added ${task}, can cancel it or change what it depends on.`,
  'chair-only/send-back': ({ task }: { task: string }) =>
    `You can send back only a task that one of yours depends on. Tell the chair what is wrong with ${task}.`,
  'self-addressed/chair': () => 'The chair cannot leave its room. Close the room instead.',

  'unknown-agent/delegate': ({ typed, known }: Choice) =>
    `No agent is called "${preview(typed, 60)}". Use one of: ${known.join(', ')}.`,
  'unknown-delegation': ({ typed, known }: Choice) =>
    `This conversation has no delegation "${preview(typed, 60)}". ${known.length > 0 ? `The newest are: ${listOf(known, 20)}.` : 'It has none.'}`,
  'no-reading-tools': () =>
    'A run can use only those of read, glob and grep that you have, and you have none. Do the work yourself.',
  'read-only/run': ({ tools }: { tools: readonly string[] }) =>
    `This run is read-only. It can use only: ${tools.join(', ')}.`,
  'newer-format': ({ path, format, latest }: Path & { format: number; latest: number }) =>
    `${path} is in format ${format}, and this version reads format ${latest}. Upgrade the plugin.`,
  damaged: ({ path, cause }: Path & Cause) =>
    `The header of ${path} is damaged (${cause}). Open the file to see its result.`,
  'bad-options': ({ cause }: Cause) => `The delegations plugin has bad options:\n${cause}`,
  'bad-arguments': ({ cause }: Cause) => cause,
  'bad-arguments/unknown': ({ typed, known }: Choice) =>
    `Nothing was done: this tool has no argument ${quoted(typed)}. It takes ${known.join(', ') || 'none'}.`,
  'not-owner/remove': ({ name }: Named) => `Only the owner of ${named(name)} can remove a member.`,
  'no-room/chair': ({ name }: Named) =>
    `${named(name)} is a group, and /room is for team rooms. Use /agents-group-work in its chair's conversation.`,
  'unknown-role': ({ typed, known }: Choice) =>
    `No role is called ${quoted(typed)}. ${known.length > 0 ? `Use one of: ${listOf(known, 200)}.` : 'There are none, so leave it out.'}`,
  'unknown-team': ({ typed, known }: Choice) =>
    `No team is called ${quoted(typed)}. ${known.length > 0 ? `Use one of: ${listOf(known, 200)}.` : 'There are none.'}`,
  'broken-file': ({ name, path, cause }: Named & Path & Cause) =>
    `${named(name)} cannot be used until its file is mended. ${path}: ${cause}.`,
}

export const ERRORS = { ...PANEL_ERRORS, ...OTHER_ERRORS }

export type Refusal = PhraseOf<typeof ERRORS>
