// How a role joins what an agent was asked to be. In each thing the narrower of the two wins.
import type { Mask } from '../host/children.ts'
import type { Route } from '../host/models.ts'
import type { PolicyHooks } from '../host/policy.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Policy } from './record.ts'

/** A role in this host's terms, for a child of one parent. */
export interface RoleTerms {
  name: string
  description?: string
  persona?: string
  mask: Mask
  /** Unset if the role changes neither the model nor the effort. */
  model?: Route
  readOnly: boolean
  ownFolder: boolean
  check?: string
  budget?: number
}

/** A tool that takes the name of a role or of a team. */
export interface Offer {
  tool: string
  parameter: string
  /** By default, roles. */
  names?: 'roles' | 'teams'
  /** The parameter's schema where there is something to name. Elsewhere an optional one is left out. */
  schema?: object
  /** By default, all who have the tool. */
  to?: (parent: SessionInfo) => boolean
}

export interface RoleSource {
  offer: (offer: Offer) => () => void
  resolve: (parent: SessionInfo, name: string) => Promise<RoleTerms>
  additions: PolicyHooks['additions']
}

export const ROLE_PARAMETER = { type: 'string', description: 'One of the roles listed.' } as const

/** They would only fail, so they are not offered. */
const WRITING_TOOLS = [
  'write',
  'edit',
  'apply_patch',
  'str_replace_editor',
  'workspace_checkout',
  'workspace_merge',
]

export const bothChecks = (a: string | undefined, b: string | undefined): string | undefined =>
  a && b && a !== b ? `( ${a} ) && ( ${b} )` : a || b

/** All of the role but its persona. `maxBudget` is the row's. */
export function narrowed(policy: Policy, role: RoleTerms | undefined, maxBudget: number): Policy {
  if (!role) return policy
  const { allow, deny = [] } = role.mask
  return {
    ...policy,
    allow: policy.allow?.filter((tool) => allow?.includes(tool) ?? true) ?? allow,
    deny: [...(policy.deny ?? []), ...deny, ...(role.readOnly ? WRITING_TOOLS : [])],
    model: role.model ?? policy.model,
    budget: role.budget ? Math.min(role.budget, policy.budget ?? maxBudget) : policy.budget,
    // Only the fence holds a shell to reading, whatever the preset and whatever a person approves.
    ownFolder: policy.ownFolder || role.ownFolder || role.readOnly || undefined,
    readOnly: role.readOnly || undefined,
    check: bothChecks(role.check, policy.check),
  }
}
