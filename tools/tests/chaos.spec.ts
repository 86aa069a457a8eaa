import { expect, test } from 'vitest'
import { runChecks } from '../src/chaos/checks.ts'
import { auditMessages } from '../src/chaos/load.ts'
import { runChaos } from '../src/chaos/run.ts'

test('three kills under load lose, double and misreport nothing', { timeout: 300_000 }, async () => {
  const { accepted, problems } = await runChaos({ kills: 3, seed: 1 })
  expect(problems).toEqual([])
  expect(accepted).toBeGreaterThan(0)
})

test('with false claims, clashes and a kill, no check is passed over', async () => {
  const { counts, problems } = await runChecks(3, 1)
  expect(problems).toEqual([])
  expect(counts.done + counts.failed).toBe(9)
})

test('the audit notices a loss, a double and a swap', () => {
  const sent = ['a', 'b', 'c', 'd', 'e'].map((text) => ({ text, sure: text !== 'e' }))
  expect(auditMessages('x', sent, 'b b d c')).toEqual(['x lost a', 'x got b twice', 'x got d out of order'])
})
