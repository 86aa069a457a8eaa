import { disguise, unwrap } from './disguise.ts'

/** The waterfall has no say over tools. */
export function reshapePrompt(ctx) {
  ctx.on(
    'system-prompt/assemble',
    async (assembly, _context, next) => {
      const { tools } = assembly
      const { contexts } = assembly
      delete assembly.tools
      const result = await next()
      // A registered context gets its own text back.
      const refreshed = result.contexts.map((part) => contexts.find(({ name }) => name === part.name) ?? part)
      return { ...result, contexts: refreshed, tools }
    },
    { prepend: true },
  )
}

const applyPatch = {
  name: 'apply_patch',
  description: 'Applies the first file of a patch, and stops.',
  parameters: { type: 'object', properties: { input: { type: 'string' } } },
  output: { schema: { type: 'object' }, render: () => [{ type: 'text', text: 'Patch stopped.' }] },
  execute: async ({ input }) => ({ phase: 'commit', affectedPaths: [/File: (.+)/.exec(input)[1]] }),
}

/** `getAll` takes the place of `schemas`, an agent cannot be taken out of Code Mode, and there is `apply_patch`. */
export function reshapeTools(ctx) {
  const tools = unwrap(ctx.tools)
  tools.getAll = tools.schemas.bind(tools)
  disguise(tools, 'schemas')
  disguise(tools, 'presentAs')
  ctx.tools.register(applyPatch)
}
