import { mkdirSync } from 'node:fs'
import { basename } from 'node:path'
import type { ConfinedArgv, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import { withOwnMktemp } from './mktemp.ts'
import { bubblewrapMounts, landlockGrants, seatbeltRules } from './profiles.ts'
import type { CommandScope } from './write-scope.ts'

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
children();
my $command = fork // fail();
exec { $ARGV[0] } @ARGV or fail() unless $command;
1 until wait == $command;
finish($? & 127 ? 128 + ($? & 127) : $? >> 8)`

/** Keeps perl from warning, in every command's output, of a locale that is not installed. */
export const REAPER_ENV = { PERL_BADLANG: '0' }

/** Seatbelt ends no processes. The host gives each command a process group, so at least that is ended. */
const GROUP_REAPER = '"$@"; status=$?; trap "" TERM; kill -TERM -$$ 2>/dev/null; exit $status'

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

/**
 * Starts from the host's read-only profile, because its writable one grants the shared temporary folders too.
 * `assertInCopy` is called where the sandbox cannot show the copy in the original's place.
 */
export function confineTo(
  scope: CommandScope,
  confine: Confine,
  command: readonly string[],
  policy: SandboxPolicy,
  assertInCopy: () => void,
): Confined {
  const narrow = (readOnly: ConfinedArgv): Confined => {
    const runner = runnerOf(readOnly)
    if (runner !== 'bubblewrap') assertInCopy()
    return runner === 'other' ? confine(command, policy) : withScope(scope, runner, readOnly, command)
  }
  const readOnly = confine(command, { ...policy, mode: 'read-only' })
  return readOnly instanceof Promise ? readOnly.then(narrow) : narrow(readOnly)
}

function withScope(
  scope: CommandScope,
  runner: Runner,
  readOnly: ConfinedArgv,
  command: readonly string[],
): ConfinedArgv {
  const { copy, grant } = scope
  const head = readOnly.argv.slice(0, -command.length - 1)
  const temporary = runner === 'bubblewrap' ? '/tmp' : grant?.scratch
  if (grant && runner !== 'bubblewrap') mkdirSync(grant.scratch, { recursive: true })
  const variables = Object.entries({ ...copy?.environment, ...(temporary && { TMPDIR: temporary }) })
  const inner = runner === 'seatbelt' && grant ? withOwnMktemp(command) : command
  const tail = ['--', 'env', ...variables.map(([name, value]) => `${name}=${value}`), ...inner]

  if (runner === 'bubblewrap')
    return {
      ...readOnly,
      argv: [...head, ...bubblewrapMounts(scope), '--unshare-pid', '--cap-drop', 'ALL', ...tail],
    }

  if (runner === 'landlock') {
    const noReaper = { allowedExitCodes: [125], fatalSignatures: ['muster-reaper: '] }
    return {
      ...readOnly,
      argv: ['perl', '-e', SUBREAPER, String(process.pid), ...landlockGrants(scope, head), ...tail],
      runnerFailureRules: [...readOnly.runnerFailureRules, noReaper],
    }
  }

  const profile = [head.at(-1), ...seatbeltRules(scope)].join(' ')
  return { ...readOnly, argv: ['sh', '-c', GROUP_REAPER, 'sh', ...head.with(-1, profile), ...tail] }
}
