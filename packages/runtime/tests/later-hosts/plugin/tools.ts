import { disguise, unwrap } from './disguise.ts'

/** The persona's section has another name, and the waterfall may have no say over tools. */
export function reshapePrompt(ctx, { fixedTools }) {
  const rename = (section) =>
    section.name === 'deployment:persona' ? { ...section, name: 'deployment:persona-prefix' } : section
  ctx.on(
    'system-prompt/assemble',
    async (assembly, _context, next) => {
      const { tools } = assembly
      assembly.sections = assembly.sections.map(rename)
      if (!fixedTools) return next()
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

const REFUSAL = 'The reviewer said no.'

/** A plugin that refuses `git push`, with the code that later hosts let it give. */
export function addReviewer(ctx) {
  ctx.on('tools/pre-execute', async (exec, next) =>
    exec.arguments.command === 'git push' ? { kind: 'deny', reason: REFUSAL } : next(),
  )
  const tools = unwrap(ctx.tools)
  const { materializeFinalResult } = tools
  const error = { message: REFUSAL, info: { name: 'AutoReviewDeniedError', code: 'AUTO_REVIEW_DENIED' } }
  tools.materializeFinalResult = function (result) {
    return materializeFinalResult.call(
      this,
      result.error?.message === REFUSAL ? { ...result, error } : result,
    )
  }
}
