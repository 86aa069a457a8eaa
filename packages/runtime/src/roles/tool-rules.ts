// Which of DSH's tools a role leaves, whether it names them as DSH, Claude Code or OpenCode does.
import type { Mask } from '../host/children.ts'
import { CODE_TOOL } from '../host/toolset.ts'
import { idKey, nameKey } from '../text.ts'
import { fits } from '../wildcards.ts'

/** A name in lower case. A `*` in it stands for any text. */
type Rule = [pattern: string, allows: boolean]

/** The last rule that fits a tool decides, and with none the tool is allowed. */
export type ToolRules = Rule[]

const SHELL = ['bash', 'pwsh', 'terminal_*', 'job_*']
const AGENTS = ['subagent', 'subagent_fork', 'background_agent', 'delegate']
const STEERING = ['bg_*', 'delegation_*', 'list_agents', 'wait_agent', 'interrupt_agent']
const DELEGATION = [...AGENTS, ...STEERING, 'workspace_changes', 'workspace_merge']

/** By `idKey`. Any other name means only the tool of that very name. */
const MEANINGS = new Map(
  Object.entries({
    read: ['read', 'read_image'],
    ls: ['glob'],
    list: ['glob'],
    multiedit: ['edit'],
    patch: ['apply_patch'],
    bash: SHELL,
    shell: SHELL,
    powershell: SHELL,
    bashoutput: ['job_output'],
    killshell: ['job_kill'],
    webfetch: ['web_fetch'],
    websearch: ['web_search'],
    todowrite: ['todo_write'],
    question: ['ask_user_question'],
    askuserquestion: ['ask_user_question'],
    sendmessage: ['send_message'],
    task: DELEGATION,
    agent: DELEGATION,
  }),
)

const OTHER_EDITORS = ['apply_patch', 'str_replace_editor']

/** These do the same job, so they go when the tool is denied, but do not come when it is allowed. */
const STAND_INS = new Map(
  Object.entries({
    write: OTHER_EDITORS,
    edit: OTHER_EDITORS,
    subagent: ['subagent_*', 'workflow', 'ralph'],
  }),
)

/** The rules that allow or deny what one written name means. */
export function rulesFor(written: string, allows: boolean): ToolRules {
  const name = nameKey(written)
  // Claude Code names a server's tools `mcp__server`, and OpenCode `server_tool`.
  const ofServers = name.startsWith('mcp__')
    ? [`${name}__*`]
    : !allows && name.includes('_')
      ? [`mcp__${name.replace('_', '*')}`]
      : []
  const tools = MEANINGS.get(idKey(name)) ?? [name, ...ofServers]
  const standIns = allows ? [] : tools.flatMap((tool) => STAND_INS.get(tool) ?? [])
  return [...tools, ...standIns].map((tool) => [tool, allows])
}

const allowedBy = (rules: ToolRules, tool: string): boolean =>
  rules.findLast(([pattern]) => fits(pattern, tool.toLowerCase()))?.[1] ?? true

/** The mask under which an agent has only what every list of rules allows. Stars are filled in from `known`. */
export function maskFrom(lists: ToolRules[], known: string[]): Mask {
  const patterns = lists.flat().map(([pattern]) => pattern)
  const named = patterns.filter((each) => !each.includes('*'))
  const tools = [...new Set([...known, ...named])]
  const isAllowed = (tool: string): boolean => lists.every((rules) => allowedBy(rules, tool))
  // A star also denies tools that come later, which only a list of the allowed ones keeps out.
  const isOpen = patterns.every((each) => !each.includes('*') || isAllowed(each.replaceAll('*', '')))
  if (isOpen) return { deny: tools.filter((tool) => !isAllowed(tool)) }
  return { allow: tools.filter((tool) => isAllowed(tool) && (tool !== CODE_TOOL || named.includes(tool))) }
}
