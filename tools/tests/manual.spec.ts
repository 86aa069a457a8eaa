import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { REPO } from '../src/pack.ts'
import { settingsPage } from '../src/reference/settings.ts'

test('the settings page agrees with the schemas', async () => {
  await expect(await settingsPage()).toMatchFileSnapshot('../../docs/settings.md')
})

test('every relative link in the manual leads to a file', () => {
  const pages = globSync(['*.md', 'docs/*.md', '{packages/*,presets/*,verify}/README.md'], { cwd: REPO })
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(REPO, page), 'utf8').matchAll(/\]\((?!\w+:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(REPO, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  )
  expect(broken).toEqual([])
})
