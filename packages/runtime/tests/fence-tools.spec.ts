import { expect, it } from 'vitest'
import { fenceTools } from '../src/fence/tools.ts'
import { isNeverTrusted } from '../src/host/confine/tool-kinds.ts'
import { tree, withWorker, write } from './fence-kit.ts'

it('merges nothing for a conversation that was stopped before its merge began to write', async () => {
  const { exchange, worker, own, workspace } = await withWorker({})
  write(own, { a: '' })
  const stop = new AbortController()
  const mergeable = async () => {
    stop.abort(new Error('stopped'))
    return worker
  }
  const merge = fenceTools(exchange, { mergeable, mayWrite: () => true }).find(
    ({ name }) => name === 'workspace_merge',
  )
  const agent = { id: 'root', ctx: { get() {} }, session: { header: { cwd: workspace } } }
  await expect(
    merge.execute({ worker: 'first', force: true }, { agent, signal: stop.signal }),
  ).rejects.toThrow('stopped')
  expect(tree(workspace)).toEqual({})
})

it("lets no setting trust the host's own ways to run a command or write a file", () => {
  const own = ['bash', 'pwsh', 'terminal_open', 'terminal_send', 'write', 'apply_patch', 'run_code']
  expect([...own, 'mcp__docs__search'].filter(isNeverTrusted)).toEqual(own)
})
