import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { REPO } from '../src/pack.ts'
import { settingsPage } from '../src/reference/settings.ts'

test('the settings page agrees with the schemas', async () => {
  await expect(await settingsPage()).toMatchFileSnapshot('../../docs/settings.md')
})

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#')
  const file = path ? join(REPO, dirname(page), path) : join(REPO, page)
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor))
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  const pages = globSync(['*.md', 'docs/*.md', '{packages/*,presets/*,verify}/README.md'], { cwd: REPO })
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(REPO, page), 'utf8').matchAll(/\]\((?!\w+:)([^)]+)/g)]
      .filter(([, target]) => !leadsSomewhere(page, target))
      .map(([, target]) => `${page}: ${target}`),
  )
  expect(broken).toEqual([])
})
