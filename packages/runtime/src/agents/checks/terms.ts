// Who may be given a check, and what it is told of it.
import { MusterError } from '../../errors.ts'
import type { Mask } from '../../host/children.ts'
import { SHELL_TOOLS } from '../../host/shell.ts'
import { type Draft, fromMuster } from '../../mail/letter.ts'
import { required } from '../../text.ts'
import type { AgentRecord } from '../record.ts'

const MAX_CHECK_CHARS = 2000

export const CHECK_PARAMETER = {
  type: 'string',
  description: 'A shell command, such as the tests, that must pass before it counts as done.',
} as const

/**
 * The command as it is stored, or undefined for a blank one. A check runs what the agent has written, so it would be a
 * shell to an agent that has none. `tools` are those of whoever sets it, and `mask` is the agent's.
 */
export function checkedCommand(
  typed: unknown,
  tools: string[],
  { allow, deny = [] }: Mask = {},
): string | undefined {
  if (typed === undefined || typed === null) return undefined
  if (typeof typed !== 'string') throw new MusterError('bad-request/check')
  if (typed.trim() === '') return undefined
  const shells = tools.filter((tool) => SHELL_TOOLS.includes(tool))
  if (shells.length === 0) throw new MusterError('no-shell')
  if (!shells.some((tool) => (allow?.includes(tool) ?? true) && !deny.includes(tool)))
    throw new MusterError('no-shell/mask')
  return required('check', typed.replaceAll('\r\n', '\n').trim(), MAX_CHECK_CHARS)
}

export const wordTerms = (command: string): string =>
  `When you end your turn, Muster runs ${JSON.stringify(command)} where you work. You are done only if that passes; if it fails, you get its output and go on. You cannot change the command, and your parent sees which tests you have changed.`

/** What an agent with a check reads beside its task. */
export const termsFor = ({ id, policy: { check } }: AgentRecord): Draft[] =>
  check === undefined ? [] : [fromMuster(id, wordTerms(check), { summary: `Its check: ${check}` })]
