import { expect, it, vi } from 'vitest'
import { Notifier } from '../src/notifier.ts'
import { HostV2 } from '../src/v2/host.ts'

it('on OpenCode 2, sends again only the notices that were not stored', async () => {
  using _ = vi.spyOn(console, 'error').mockImplementation(() => {})
  const synthetic = vi
    .fn<(input) => Promise<object>>()
    .mockResolvedValueOnce({})
    .mockRejectedValueOnce(new Error('The disk is full.'))
  const get = async () => ({ id: 'parent', location: { directory: '/project' } })
  const notifier = new Notifier(new HostV2({ session: { get, synthetic } }))
  const told = []
  for (const id of ['first', 'second']) {
    const run = { id, parent: 'parent', status: 'done' }
    notifier.expect(run, () => told.push(id))
    notifier.ended(run)
  }
  await notifier.flush('parent')
  expect(told).toEqual(['first'])
  await notifier.flush('parent')
  expect(told).toEqual(['first', 'second'])
  expect(synthetic.mock.calls.map(([{ resume }]) => resume)).toEqual([false, true, true])
})
