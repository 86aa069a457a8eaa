import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const run = promisify(execFile)

/** A host that was started from a git hook has these, and they would lead every command to that repository. */
const ELSEWHERE = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined }

/**
 * What git prints. Never run it in a copy that a worker has had: a repository's settings can name programs, which would
 * run outside the fence.
 */
export async function gitBytes(cwd: string, args: string[], input = ''): Promise<Buffer> {
  const env = { ...process.env, ...ELSEWHERE, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' }
  const options = { cwd, env, encoding: 'buffer', maxBuffer: 2 ** 28 } as const
  const running = run('git', ['-c', 'core.fsmonitor=false', ...args], options)
  // A command that fails closes its input, and its own error says more.
  running.child.stdin?.on('error', () => {}).end(input)
  return (await running).stdout
}

export const git = async (...args: Parameters<typeof gitBytes>): Promise<string> =>
  (await gitBytes(...args)).toString().replace(/\n$/, '')

/** As `git`, for a question. Undefined where git is absent or has no answer. */
export const askGit = (cwd: string, ...args: string[]): Promise<string | undefined> =>
  git(cwd, args).catch(() => undefined)
