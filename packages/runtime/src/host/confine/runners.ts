import { mkdirSync } from 'node:fs'
import { basename } from 'node:path'
import type { ConfinedArgv, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { WriteScope } from './write-scope.ts'

/** Later hosts answer with a promise, and only their executors wait for one. */
type Confined = ConfinedArgv | Promise<ConfinedArgv>
type Confine = (argv: readonly string[], policy: SandboxPolicy) => Confined
type Runner = 'bubblewrap' | 'landlock' | 'seatbelt' | 'other'

/** The number of the prctl system call, on the two machines that the host has a Landlock launcher for. */
const PRCTL = process.arch === 'arm64' ? 167 : 157

/**
 * Landlock has no process namespace. This adopts the command's orphans (PR_SET_CHILD_SUBREAPER) and kills
 * them when the command ends or the host does (PR_SET_PDEATHSIG). Node cannot make either call.
 */
const SUBREAPER = `
sub fail { print STDERR "muster-reaper: $!\\n"; exit 125 }
sub children { open my $list, '<', "/proc/$$/task/$$/children" or fail(); split ' ', <$list> // '' }
sub finish { while (my @left = children()) { kill 9, @left; waitpid $_, 0 for @left } exit shift }
$SIG{$_} = sub { finish(143) } for qw(TERM INT HUP);
syscall(${PRCTL}, 36, 1, 0, 0, 0) == 0 && syscall(${PRCTL}, 1, 15, 0, 0, 0) == 0 or fail();
getppid() == shift or exit 143;
$ENV{TMPDIR} = shift;
children();
my $command = fork // fail();
exec { $ARGV[0] } @ARGV or fail() unless $command;
1 until wait == $command;
finish($? & 127 ? 128 + ($? & 127) : $? >> 8)`

/** Keeps perl from warning, in every command's output, of a locale that is not installed. */
export const REAPER_ENV = { PERL_BADLANG: '0' }

/** Seatbelt ends no processes. The host gives each command a process group, so at least that is ended. */
const GROUP_REAPER = 'TMPDIR=$0 "$@"; status=$?; trap "" TERM; kill -TERM -$$ 2>/dev/null; exit $status'

function runnerOf({ argv }: ConfinedArgv): Runner {
  const head = argv.slice(0, argv.indexOf('--'))
  // A configured runner takes bubblewrap's arguments under any name.
  if (head.includes('--die-with-parent')) return 'bubblewrap'
  const program = basename(head[0] ?? '')
  if (program === 'landlock-run') return 'landlock'
  return program === 'sandbox-exec' ? 'seatbelt' : 'other'
}

/** Whether the sandbox stops every change outside the folder. Landlock lets chmod and touch through. */
export async function isAirtight(confine: Confine, workspaceRoot: string): Promise<boolean> {
  const confined = await confine(['true'], { mode: 'read-only', workspaceRoot })
  return confined.enforcement === 'full' && ['bubblewrap', 'seatbelt'].includes(runnerOf(confined))
}

/** Starts from the host's read-only profile, because its writable one grants the shared temporary folders too. */
export function confineTo(
  scope: WriteScope,
  confine: Confine,
  command: readonly string[],
  policy: SandboxPolicy,
): Confined {
  const narrow = (readOnly: ConfinedArgv): Confined =>
    runnerOf(readOnly) === 'other' ? confine(command, policy) : withScope(scope, readOnly, command)
  const readOnly = confine(command, { ...policy, mode: 'read-only' })
  return readOnly instanceof Promise ? readOnly.then(narrow) : narrow(readOnly)
}

function withScope(scope: WriteScope, readOnly: ConfinedArgv, command: readonly string[]): ConfinedArgv {
  const { project, workspace, folder, scratch, writable } = scope
  const runner = runnerOf(readOnly)
  const head = readOnly.argv.slice(0, -command.length - 1)
  const grant = (...args: string[]): string[] => (writable ? args : [])

  if (runner === 'bubblewrap') {
    // The workspace is bound again, since the private /tmp hides one that lies there.
    const readable = [...new Set([project, workspace])].flatMap((path) => ['--ro-bind', path, path])
    const mounts = grant('--tmpfs', '/tmp', ...readable, '--bind', folder, folder)
    const apart = ['--unshare-pid', '--cap-drop', 'ALL', '--setenv', 'TMPDIR', '/tmp']
    return { ...readOnly, argv: [...head, ...mounts, ...apart, '--', ...command] }
  }

  if (writable) mkdirSync(scratch, { recursive: true })
  if (runner === 'landlock') {
    const reaper = ['perl', '-e', SUBREAPER, String(process.pid), scratch]
    const noReaper = { allowedExitCodes: [125], fatalSignatures: ['muster-reaper: '] }
    return {
      ...readOnly,
      argv: [...reaper, ...head, ...grant('--rw', folder), '--', ...command],
      runnerFailureRules: [...readOnly.runnerFailureRules, noReaper],
    }
  }

  const allowed = grant(`(allow file-write* (subpath "${folder.replaceAll(/["\\]/g, '\\$&')}"))`)
  const profile = [head.at(-1), ...allowed].join(' ')
  return {
    ...readOnly,
    argv: ['sh', '-c', GROUP_REAPER, scratch, ...head.with(-1, profile), '--', ...command],
  }
}
