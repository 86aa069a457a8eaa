import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { publicPackages } from '@dsh-muster/tools'
import { expect, test } from 'vitest'

const page = readFileSync(new URL('../../../../docs/hosts.md', import.meta.url), 'utf8')
const [, range] = /accepts DSH `(.+?)`/.exec(page)

test.for(publicPackages().filter(({ isDshPlugin }) => isDshPlugin))(
  '$name asks for the DSH releases that the manual names',
  ({ tarball }) => {
    const { engines, peerDependencies = {} } = JSON.parse(
      execFileSync('tar', ['-xzOf', tarball, 'package/package.json'], { encoding: 'utf8' }),
    )
    const peers = Object.entries(peerDependencies).filter(([name]) => name.startsWith('@deepseek-ai/dsh'))
    expect(new Set([engines.dsh, ...peers.map(([, each]) => each)])).toEqual(new Set([range]))
  },
)

test('the workflow tries each release that the manual calls checked', () => {
  const workflow = readFileSync(new URL('../../../../.github/workflows/test.yml', import.meta.url), 'utf8')
  const checked = page.match(/(?<=^\| )\S+(?= +\| checked)/gm)
  expect(/dsh: \[(.+)\]/.exec(workflow)[1].split(', ')).toEqual([...checked, 'latest'])
})
