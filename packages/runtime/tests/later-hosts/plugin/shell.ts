import { disguise, unwrap } from './disguise.ts'

/** The sandbox answers with a promise, and the executor has `execute` in place of `run`. */
export function reshapeShell(ctx) {
  const sandbox = unwrap(ctx.sandbox)
  const confine = sandbox.confine.bind(sandbox)
  disguise(sandbox, 'confine', () => async (argv, policy) => confine(argv, policy))

  const shell = unwrap(ctx.shell)
  const { run } = shell
  disguise(shell, 'run')
  shell.execute = async function (spec) {
    const confined = await this.ctx.sandbox.confine(['bash', '-c', spec.command], spec.sandboxPolicy)
    return { result: () => run.call(Object.create(this, { confine: { value: () => confined } }), spec) }
  }
}

/** The search tools ask a service for the agent's folder, and it goes by the agent's id. */
export function addWorkingDirectory(ctx) {
  const get = ({ id }) => ctx.agents.get(id).session.header.cwd
  const service = { get, ensure: async ({ session }) => get(session) }
  service[Symbol.for('cordis.original')] = service
  ctx.provide('workingDirectory', service)

  const asking = new WeakSet()
  ctx.on('agent/created', ({ agent }) => {
    const glob = ctx.tools.get('glob', agent)
    if (!glob || asking.has(glob)) return
    asking.add(glob)
    const { execute } = glob
    glob.execute = async (args, exec) => {
      const header = { ...exec.agent.session.header, cwd: await service.ensure(exec.agent) }
      return execute(args, { ...exec, agent: { session: { header } } })
    }
  })
}
