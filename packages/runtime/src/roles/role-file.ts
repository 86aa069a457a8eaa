import { idKey, oneLine, readWholeNumber } from '../text.ts'
import { byKey, Fault, type Field } from './field.ts'
import { readMarkdown } from './front-matter.ts'
import { readDisallowed, readPermission, readTools } from './tool-limits.ts'
import type { ToolRules } from './tool-rules.ts'

export interface Role {
  name: string
  path: string
  description?: string
  persona?: string
  model?: string
  provider?: string
  effort?: string
  /** A tool must pass every list. */
  tools: ToolRules[]
  readOnly: boolean
  workspace?: 'shared' | 'own'
  check?: string
  tokenBudget?: number
  /** Where it differs from what its file says. */
  notes: string[]
}

const MAX_NAME_CHARS = 64

const CHOICES = ['name', 'description', 'model', 'provider', 'effort'] as const
const OWN_LIMITS = ['tools', 'readOnly', 'workspace', 'check', 'tokenBudget'] as const
const OTHERS_LIMITS = ['disallowedTools', 'permissionMode', 'isolation', 'permission', 'permissions'] as const
const LIMITS = [...OWN_LIMITS, ...OTHERS_LIMITS]
const OTHERS_KEYS = [...OTHERS_LIMITS, 'reasoningEffort', 'disable', 'hooks'] as const

/** A file that was copied from another tool may keep these. */
const WITHOUT_EFFECT = ['color', 'mode', 'hidden', 'temperature', 'top_p']

/** Claude Code's. Only `plan` narrows, so the others have no effect. */
const PERMISSION_MODES = [
  'default',
  'manual',
  'acceptEdits',
  'auto',
  'dontAsk',
  'bypassPermissions',
  'plan',
] as const

function readBudget(field: Field): number {
  const tokens = readWholeNumber(field.text())
  if (tokens) return tokens
  throw field.fault('must be a number of tokens, such as 200000 or 200k')
}

function assertNoGuard(hooks: Field | undefined): void {
  const guard = hooks?.entries().find(({ key }) => idKey(key) === 'pretooluse')
  if (guard) throw guard.fault('guards its tool calls, and Muster runs no hooks')
}

/**
 * Undefined for a role that its file switches off. In Muster's `own` folders an unknown key is a fault, since it may be a
 * misspelt limit. Other tools' files have many keys of their own.
 */
export function readRole(text: string, file: { name: string; path: string; own: boolean }): Role | undefined {
  const { entries, body } = readMarkdown(text, LIMITS, file.own)
  const others = byKey(entries, OTHERS_KEYS, () => true)
  const mayIgnore = (key: string): boolean =>
    !file.own || [...OTHERS_KEYS, ...WITHOUT_EFFECT].some((each) => idKey(each) === idKey(key))
  const given = byKey(entries, [...CHOICES, ...OWN_LIMITS], mayIgnore)
  if (others.disable?.flag()) return undefined
  assertNoGuard(others.hooks)

  const name = oneLine(given.name?.text() ?? file.name)
  if (name === '' || name.length > MAX_NAME_CHARS)
    throw new Fault(given.name?.line ?? 1, `its name must have 1 to ${MAX_NAME_CHARS} characters`)
  const limits = [
    given.tools && readTools(given.tools),
    others.disallowedTools && readDisallowed(others.disallowedTools),
    others.permission && readPermission(others.permission),
    others.permissions && readPermission(others.permissions),
  ].filter((limit) => limit !== undefined)
  const workspace = given.workspace?.choice(['shared', 'own'])
  const mode = others.permissionMode?.choice(PERMISSION_MODES)
  return {
    name,
    path: file.path,
    // A description that is not YAML keeps its line breaks as `\n`.
    description: given.description && oneLine(given.description.text().replaceAll('\\n', ' ')),
    persona: body || undefined,
    model: given.model?.text(),
    provider: given.provider?.text(),
    effort: (given.effort ?? others.reasoningEffort)?.text(),
    tools: limits.map(({ rules }) => rules),
    readOnly: (given.readOnly?.flag() ?? false) || mode === 'plan',
    workspace: others.isolation?.choice(['worktree']) ? 'own' : workspace,
    check: given.check?.text(),
    tokenBudget: given.tokenBudget && readBudget(given.tokenBudget),
    notes: [...new Set(limits.flatMap(({ notes }) => notes))],
  }
}
