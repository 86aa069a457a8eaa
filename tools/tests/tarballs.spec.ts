import { readFileSync } from 'node:fs'
import { execa } from 'execa'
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

test.for(publicPackages())(
  'the tarball of $name credits the libraries built into it',
  async ({ tarball }) => {
    const { stdout } = await execa('tar', ['-xzOf', tarball, 'package/lib/THIRD_PARTY_LICENSES.txt'])
    expect(stdout).toMatch(/^Name: zod$[^]*?Permission is hereby granted/m)
  },
)
