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
