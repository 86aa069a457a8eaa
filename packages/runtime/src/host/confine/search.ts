import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { directoryOf, standIns } from '../directories.ts'
import { resultWith } from '../messages.ts'

/** One run of the host's search tool. */
export interface SearchPass {
  cwd: string
  path: string | undefined
  /** How a path that it finds is shown; undefined leaves it out. */
  show: (found: string) => string | undefined
}

type Found = { root?: string; paths?: string[]; matches?: { path: string }[] }

export const SEARCH_TOOLS: readonly string[] = ['glob', 'grep']

const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** Runs `glob` and `grep` in the passes that `plan` asks for. The host then renders and limits the sum. */
export function hookSearches(
  ctx: Context,
  plan: (agent: Agent, path: string | undefined) => SearchPass[] | undefined,
): void {
  // The search tools take their folder from the agent, and anchor patterns there.
  const movedTo = standIns(ctx)
  ctx.on('tools/execute', async (exec, next) => {
    const { agent, name } = exec
    const tool = agent && SEARCH_TOOLS.includes(name) && ctx.tools.get(name, agent)
    if (!tool) return next()
    const { path: typed, ...args } = { ...(exec.arguments as Record<string, unknown>) }
    if (typed !== undefined && !text(typed)?.trim()) return next()
    const passes = plan(agent, text(typed))
    if (!passes) return next()

    const paths: string[][] = []
    const matches: { path: string }[][] = []
    for (const { cwd, path, show } of passes) {
      let found: Found
      if (cwd === directoryOf(ctx, agent) && path === typed) {
        const result = await next()
        if (result.isError) return result
        found = result.value as Found
      } else {
        const moved = { ...exec, agent: movedTo(agent, cwd) } as ToolRunContext
        found = (await tool.execute({ ...args, ...(path !== undefined && { path }) }, moved)) as Found
      }
      paths.push(found.paths?.flatMap((each) => show(each) ?? []) ?? [])
      matches.push(
        found.matches
          ?.map((match) => ({ ...match, path: show(match.path) ?? '' }))
          .filter(({ path }) => path) ?? [],
      )
    }
    return resultWith(
      name === 'glob' ? { root: text(typed) ?? '.', paths: paths.flat() } : { matches: matches.flat() },
    )
  })
}
