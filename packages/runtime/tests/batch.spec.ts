import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { nextBatch } from '../src/mail/batch.ts'

const letter = fc.oneof(
  fc.record({ kind: fc.constant('notice'), chars: fc.nat(5000) }),
  fc.record({ kind: fc.constant('message'), chars: fc.nat(64_000) }),
)
const only = (kind, letters) => letters.filter((each) => each.kind === kind)
const size = (letters) => letters.reduce((sum, { chars }) => sum + chars, 0)

test('batches are bounded, and bring every letter once and in order', async () => {
  await fc.assert(
    fc.property(fc.array(letter, { maxLength: 40 }), (drafts) => {
      const letters = drafts.map((draft, id) => ({ ...draft, id }))
      const delivered = []
      while (delivered.length < letters.length) {
        const batch = nextBatch(letters.filter((each) => !delivered.includes(each)))
        expect(batch.length).toBeGreaterThan(0)
        expect(size(only('notice', batch))).toBeLessThanOrEqual(8000)
        expect(size(only('message', batch))).toBeLessThanOrEqual(64_000)
        delivered.push(...batch)
      }
      for (const kind of ['notice', 'message']) expect(only(kind, delivered)).toEqual(only(kind, letters))
    }),
    { seed: 1 },
  )
})
