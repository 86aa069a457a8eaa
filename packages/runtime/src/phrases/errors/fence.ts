import { listOf, number, plural, quoted } from '../../format.ts'
import { type Cause, type Choice, type Named, named, type Path } from './params.ts'

type Paths = { paths: string[] }
type Failure = { command: string; exit: string; output: string }
type Conflicts = { conflicts: string[] }

/** These name no tool. The panel puts its own way forward beside them. */
export const FENCE_ERRORS_IN_PANEL = {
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
    `Nothing was changed: the worker moved files to paths that git ignores, so only their deletion would arrive: ${listOf(moves, 20)}.`,
  'needs-naming/ignored': ({ paths }: Paths) =>
    `Nothing was changed: the merge would delete files that git ignores, and so cannot bring back: ${listOf(paths, 20)}.`,
  'needs-naming/most': ({ count, given }: { count: number; given: number } & Paths) =>
    `Nothing was changed: the merge would delete ${number(count)} of the ${number(given)} files that the worker was given.`,
  'bad-project-file': ({ path, cause }: Path & Cause) =>
    `Nothing was changed, because ${path} cannot be used: ${cause}`,
  'check-failed': ({ command, exit, output }: Failure) =>
    `Nothing was merged. The workspace passes the project's check ${quoted(command)}, and with these changes it fails (${exit}):\n${output}`,
  'check-failed/unknown': ({ command, exit, output }: Failure) =>
    `Nothing was merged. With these changes the project's check ${quoted(command)} fails (${exit}), and without them it gave no verdict:\n${output}`,
  'check-not-started': ({ command, cause }: { command: string } & Cause) =>
    `Nothing was merged, because the project's check ${quoted(command)} could not start:\n${cause}`,
  'read-only/panel': () =>
    'Its conversation is read-only, so nothing was written. Change the permission mode there first.',
  'outside-workspace': ({ path }: Path) =>
    `Nothing was written: ${path} lies outside the workspace in which this conversation may write. A person can change its permission mode.`,
  'outside-workspace/paths': ({ paths }: Paths) =>
    `Nothing was written: the worker has changed files outside the workspace in which this conversation may write: ${listOf(paths, 20)}.`,
  'still-running': ({ name }: Named) => `${named(name)} is still at work. Wait for it to end, or stop it.`,
  'no-change': ({ path }: Path) => `The worker has no change in ${path}.`,
  'no-merge': ({ name }: Named) => `No merge of ${name} is left to undo.`,
  'merge-under-way': () => 'Another host is merging in this workspace. Try again in a moment.',
  'merge-under-way/here': () => 'A merge of these changes is already under way.',
  'merge-stopped': () => 'The merge was stopped, and nothing was changed.',
  'changed-since': () => 'This has changed since it was shown, so nothing was done. Look it over again.',
  conflict: ({ conflicts }: Conflicts & { sides: string }) =>
    `Nothing was changed, because of ${plural(conflicts.length, 'conflict')}: ${listOf(conflicts, 50)}.`,
  'conflict/markers': ({ paths }: Paths) =>
    `Nothing was changed, because conflict markers are left in ${listOf(paths, 50)}.`,
  'conflict/undo': ({ conflicts }: Conflicts) =>
    `Nothing was changed, because of ${plural(conflicts.length, 'conflict')}: ${listOf(conflicts, 50)}. These files have changed since the merge. Move them aside or take those edits back first.`,
  'conflict/meanwhile': ({ path }: Path) =>
    `Nothing was changed, because ${path} changed during the merge. Try again.`,
}

/** The same refusal, followed by a model's way forward. */
const advised =
  <Params>(facts: (params: Params) => string, advice: (params: Params) => string) =>
  (params: Params): string =>
    facts(params) + advice(params)

const FACTS = FENCE_ERRORS_IN_PANEL

export const FENCE_ERRORS = {
  ...FACTS,
  'needs-naming/moved': advised(
    FACTS['needs-naming/moved'],
    () => ' To merge the moves too, call again with paths set to "." plus each old and new path.',
  ),
  'needs-naming/ignored': advised(
    FACTS['needs-naming/ignored'],
    () => ' If that is meant, call again with paths set to "." plus these files.',
  ),
  'needs-naming/most': advised(
    FACTS['needs-naming/most'],
    ({ paths }) => ` If that is meant, call again with paths set to "." plus: ${listOf(paths, 40)}.`,
  ),
  'check-failed': advised(
    FACTS['check-failed'],
    () =>
      "\nHave the worker call workspace_checkout and mend the failure. If its changes need another worker's, give both as a list in the worker argument.",
  ),
  'check-failed/unknown': advised(
    FACTS['check-failed/unknown'],
    () => '\nIf it needs longer, a person can raise checkTimeoutMs. To merge unchecked, set force to true.',
  ),
  'check-not-started': advised(
    FACTS['check-not-started'],
    () => '\nMend the check command in .muster/project.yml. To merge unchecked, set force to true.',
  ),
  'outside-workspace/paths': advised(
    FACTS['outside-workspace/paths'],
    () =>
      ' To merge only what is inside, set paths to ["."]. For the rest, a person must change the permission mode.',
  ),
  conflict: advised(
    FACTS.conflict,
    ({ sides }) =>
      `\n${sides}Have the worker call workspace_checkout and resolve them, or choose a side with resolve. Other files can be merged by naming them in paths.`,
  ),
  'conflict/markers': advised(
    FACTS['conflict/markers'],
    () => ' Have the worker resolve them. If they belong there, give such a file as "theirs" in resolve.',
  ),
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
  'no-change/paths': ({ paths }: Paths) =>
    `Nothing was merged: the worker has no change to merge in ${listOf(paths, 20)}. workspace_changes lists what it has.`,
  'bad-request/undo': () =>
    'undo takes back a whole merge, and discard drops all changes. Give only one of them, and neither paths nor resolve.',
  'empty/workers': () => 'worker is an empty list. Name one worker, or several.',
  'too-large/check': () => 'the project is too large to copy for it',
  'no-merge/above': ({ name }: Named) =>
    `The last merge of ${name} went into files outside your folder, so you cannot undo it. Ask your parent in your result.`,
  'bad-request/undo-list': () => 'Undo one worker at a time, starting with the last that was merged.',
  'bad-request/side': ({ path }: Path) => `In resolve, give ${named(path)} as "ours" or "theirs".`,
  'self-addressed/worker': () =>
    'That is you. Name another worker of your parent, or leave out the from argument.',
  'other-project': ({ name }: Named) => `${named(name)} works in another project.`,
  'no-work': ({ name }: Named) => `${named(name)} has no unmerged work.`,
}
