// What differs between the releases for a test. A test that cannot hold on one skips itself with the reason.
import { isBefore } from '../dsh/releases.ts'
import type { Rows } from '../host/home.ts'
import { call, type Reply, type ToolCall } from '../model/replies.ts'

const early = isBefore('0.1.2')

/** The stock preset in which the model calls every tool from a program. */
export const CODE_PRESET = early ? 'code' : 'ptc'

export const DEFAULT_MODEL = isBefore('0.1.5') ? 'deepseek-v4-flash' : 'deepseek-flash'

/** Whether a second process is refused a conversation that one has open. */
export const LOCKS_CONVERSATIONS = !isBefore('0.1.5')

export const REPORT_TOOL = early ? 'report' : 'send_message'

/** A child tells its parent something before it ends. */
export const report = (parent: string, text: string): Reply =>
  call(REPORT_TOOL, early ? { output: text } : { agent_id: parent, message: text })

/** The arguments of the host's `send_message` to a child. */
export const messageTo = (child: string, message: string): object =>
  early ? { subagent_id: child, message } : { agent_id: child, message }

/** A call that starts a child and waits for its answer. From 0.2.1 only a workflow does. */
export function delegateAndWait(label: string, prompt: string): ToolCall {
  if (isBefore('0.2.1'))
    return { name: 'subagent', args: { description: label, prompt, run_in_background: false } }
  const script = `return await agent(${JSON.stringify(prompt)})`
  return { name: 'workflow', args: { script, meta: { name: label, description: 'Waits for one child' } } }
}

/** The host's own limits on children, on the releases that have them. Its `subagent` stops at depth 1 by default. */
export const hostLimits = (limits: { maxDepth?: number; maxActiveSubagents?: number }): Rows =>
  isBefore('0.1.7') ? {} : { subagent: limits }

export const HAS_RIGHT_SIDEBAR = !isBefore('0.1.5')

/** The page with forms, and with a title and an icon for each package. */
export const HAS_PLUGINS_PAGE = !isBefore('0.2.1')
