import { readFileSync } from 'node:fs'
import { publint } from 'publint'
import { expect, test } from 'vitest'
import { publicPackages } from '../src/pack.ts'

test.for(publicPackages())('the tarball of $name passes publint', async ({ tarball }) => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    strict: true,
    level: 'warning',
  })
  expect(messages).toEqual([])
})
