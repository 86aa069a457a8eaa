import type { Rule } from './host.ts'

export const READING_TOOLS = ['read', 'glob', 'grep']

/** Whether everything that the wildcard pattern `inner` matches is matched by `outer`. */
function covers(outer: string, inner: string): boolean {
  const source = outer
    .replaceAll(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll(/\*+/g, '.*')
    .replaceAll('?', '[^*]')
  return new RegExp(`^${source}$`, 's').test(inner)
}

function narrower(a: string, b: string): string | undefined {
  if (covers(a, b)) return b
  return covers(b, a) ? a : undefined
}

/** Whether the text before their first wildcards already tells two patterns apart. */
function apart(a: string, b: string): boolean {
  // On Windows, OpenCode's matching ignores case and the kind of slash.
  const [x = '', y = ''] = [a, b].map(
    (pattern) => pattern.replaceAll('\\', '/').toLowerCase().split(/[*?]/)[0],
  )
  return !x.startsWith(y) && !y.startsWith(x)
}

/** The rules for one permission that allow only what both lists allow. In each list the last match wins. */
function intersect(permission: string, first: readonly Rule[], second: readonly Rule[]): Rule[] {
  const rule = (pattern: string, action: string): Rule => ({ permission, pattern, action })
  const relevant = (rules: readonly Rule[]) => rules.filter((each) => covers(each.permission, permission))
  const within = (allowed: string): Rule[] =>
    relevant(second).flatMap(({ pattern, action }) => {
      if (apart(allowed, pattern)) return []
      const shared = narrower(allowed, pattern)
      // Where two patterns only overlap, a denial stays whole and an allowance is dropped.
      if (action !== 'allow') return [rule(shared ?? pattern, 'deny')]
      return shared === undefined ? [] : [rule(shared, 'allow')]
    })
  return relevant(first)
    .flatMap(({ pattern, action }) => [rule(pattern, 'deny'), ...(action === 'allow' ? within(pattern) : [])])
    .filter(
      ({ pattern }, index, all) => !all.slice(index + 1).some((later) => covers(later.pattern, pattern)),
    )
}

/** A run's rules: reading only, only where its agent and its parent both may, and "ask" counts as "deny". */
export const readOnlyRules = (agent: readonly Rule[], parent: readonly Rule[]): Rule[] => [
  { permission: '*', pattern: '*', action: 'deny' },
  ...[...READING_TOOLS, 'external_directory'].flatMap((permission) => intersect(permission, agent, parent)),
]
