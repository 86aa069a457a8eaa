import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Repeats } from '../src/agents/repeats.ts'

/** How many calls it takes to trip the brake, or 0. */
function tripsAt(calls, limit = 12) {
  const repeats = new Repeats()
  return (
    calls.findIndex((call) => {
      repeats.add({ tool: 'bash', args: {}, output: '', ...call })
      return repeats.cycle(limit) !== undefined
    }) + 1
  )
}

const times = (count, make) => Array.from({ length: count }, (_, nth) => make(nth))

test('a cycle trips the brake at the limit or its third round, whatever came before', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.nat(20), (length, lead) => {
      const calls = [
        ...times(lead, (nth) => ({ output: `lead ${nth}` })),
        ...times(40, (nth) => ({ args: { nth: nth % length } })),
      ]
      expect(tripsAt(calls)).toBe(lead + Math.max(12, 3 * length))
    }),
    { seed: 1 },
  )
})

test('a changing result is progress, and a reworded description is not', () => {
  expect(tripsAt(times(50, (nth) => ({ output: String(nth) })))).toBe(0)
  expect(tripsAt(times(50, (nth) => ({ args: { command: 'ls', description: `Try ${nth}` } })))).toBe(12)
})

test.for([
  (nth) => `1 failed in ${nth}.${nth}3s`,
  (nth) => `# duration_ms ${100 + nth}.5`,
  (nth) => `Time:        ${nth}.2 s, estimated ${nth} s`,
  (nth) => `real\t0m${nth}.004s`,
  (nth) => `Start at  11:15:${10 + nth}\nDuration ${nth}1ms (tests ${nth}ms)`,
  (nth) =>
    `2026-12-30T11:19:${10 + nth}.120Z error, log in /logs/2026-12-30T11_19_${10 + nth}_120Z-debug.log`,
  (nth) => `{"ts":${1_798_631_742_626 + nth},"elapsed":${nth}}`,
  (nth) => `${'='.repeat(20 - nth / 5)} 1 failed in ${nth * 9}s ===`,
  (nth) => `失败，耗时 ${nth} 秒`,
])('results that differ only in times are the same: %#', (output) => {
  expect(tripsAt(times(20, (nth) => ({ output: output(nth) })))).toBe(12)
})

test.for([
  (nth) => `${nth} tests failed in 2s`,
  (nth) => `app.ts:${nth}:12 error`,
  (nth) => `${nth} MB of 90 MB`,
  (nth) => `${nth} suites`,
])('a count or a place that changes is progress: %#', (output) =>
  expect(tripsAt(times(20, (nth) => ({ output: output(nth) })))).toBe(0),
)
