import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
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

/**
 * As `askGit` for several questions, each written as for a POSIX shell. They share one process, since each that a
 * large host starts holds it up for a moment. A question with no answer gets an empty one.
 */
export async function askGitAll(cwd: string, questions: readonly string[]): Promise<string[]> {
  // Printed in two halves, since the script itself shows among git's settings.
  const half = randomUUID()
  const script = questions.map((question) => `git ${question}; printf %s ${half} ${half}`).join('; ')
  const output = await askGit(cwd, '-c', `alias.muster-ask=!${script}`, 'muster-ask')
  return output?.split(half + half).map((answer) => answer.replace(/\n$/, '')) ?? []
}
