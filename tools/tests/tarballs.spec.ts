import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { execa } from 'execa'
import { publint } from 'publint'
import { expect, test } from 'vitest'
import { publicPackages } from '../src/pack.ts'
import { rowsOf } from '../src/reference/settings.ts'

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

test.for(publicPackages().filter(({ isDshPlugin }) => isDshPlugin))(
  'the tarball of $name has an icon for each row, and a title and description in both languages',
  async (each) => {
    const require = createRequire(join(each.dir, 'package.json'))
    const packed = async (path) =>
      (await execa('tar', ['-xzOf', each.tarball, join('package', relative(each.dir, path))])).stdout
    for (const { name } of rowsOf(each)) {
      const manifest = require('./package.json')
      const icon = require.resolve(name === manifest.name ? manifest.icon : `${name}/icon`)
      expect(await packed(icon)).toMatch(/^<svg /)
      for (const [language, script] of Object.entries({ en: /^\P{sc=Han}+$/u, zh: /\p{sc=Han}/u })) {
        const { meta } = JSON.parse(await packed(require.resolve(`${name}/locale/${language}.json`)))
        expect(meta).toEqual({
          title: expect.stringMatching(script),
          description: expect.stringMatching(script),
        })
      }
    }
  },
)
