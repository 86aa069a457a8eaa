import { dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-session-persistence'
import { overview } from './checks/overview.ts'
import { checkSession, describeExpectations, ROOT_PLANNER } from './checks/session.ts'
import { combine } from './findings.ts'
import { readRun } from './log/run.ts'
import { exitStatus } from './problem.ts'
import { chatText } from './view/chat.ts'

/** Reports on the conversation in which `/verify-session` was typed. */
export async function verify(ctx: Context, { agent, rawInput }: CommandInvocation): Promise<CommandResult> {
  const { header } = agent.session
  // Only a store that keeps files has this method on every release.
  const location = ctx.sessionPersistence.locate?.(header)
  if (location?.kind !== 'jsonl') {
    return { kind: 'error', text: 'This profile keeps no log files, so there is nothing to verify.' }
  }
  // The host writes in batches, and what is still in memory would be missed.
  const inWorkspace = ctx.sessions.list().filter((session) => session.header.cwd === header.cwd)
  await Promise.all(inWorkspace.map((session) => ctx.sessions.flush(session)))

  const run = await readRun(dirname(location.path))
  const expectPreset = rawInput.trim().toLowerCase() || undefined
  const preset = expectPreset ?? run.agents[0]?.preset
  const expectations = preset === ROOT_PLANNER.expectPreset ? ROOT_PLANNER : { expectPreset }
  const { problems } = combine(overview(run), checkSession(run, expectations))
  return {
    kind: exitStatus(problems) === 0 ? 'success' : 'error',
    text: chatText(run, problems, describeExpectations(expectations)),
  }
}
