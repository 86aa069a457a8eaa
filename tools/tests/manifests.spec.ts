import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { publicPackages } from '../src/pack.ts'

const manifests = publicPackages().map(({ dir }) =>
  JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')),
)
const plugins = manifests.filter(({ dsh }) => dsh)

test('the packages agree on their version, their engines and each peer range', () => {
  expect(new Set(manifests.map(({ version }) => version)).size).toBe(1)
  expect(new Set(plugins.map(({ engines }) => JSON.stringify(engines))).size).toBe(1)
  const peers = plugins.flatMap(({ peerDependencies = {} }) => Object.entries(peerDependencies))
  expect(new Set(peers.map(String)).size).toBe(new Set(peers.map(([name]) => name)).size)
  // An install from git reads the manifest as it is written, outside the workspace.
  expect(peers.filter(([, range]) => range.includes(':'))).toEqual([])
})
