import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { publicPackages } from '../src/pack.ts'
import { marketIndex } from '../src/release/market.ts'
import { publishMissing } from '../src/release/registry.ts'

const PUBLISHED_AT = '2026-01-05T09:30:00.000Z'

/** A registry on loopback, and an npm that knows of no other. It refuses its second upload. */
async function registry() {
  const [stored, uploads] = [new Map(), []]
  const server = createServer((request, response) => {
    const name = decodeURIComponent(request.url.slice(1))
    const answer = (status, body = {}) => response.writeHead(status).end(JSON.stringify(body))
    if (request.method === 'GET') return void answer(stored.has(name) ? 200 : 404, stored.get(name))
    json(request).then(
      ({ _attachments, ...document }) => {
        if (uploads.push(name) === 2) return answer(403)
        const [version] = Object.keys(document.versions)
        document.versions[version].gitHead = 'first'
        stored.set(name, { ...document, time: { [version]: PUBLISHED_AT } })
        return answer(200)
      },
      () => answer(400),
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const dir = mkdtempSync(join(tmpdir(), 'muster-registry-'))
  const address = `//127.0.0.1:${server.address().port}/`
  for (const name of Object.keys(process.env)) if (/^npm_config_/i.test(name)) vi.stubEnv(name, undefined)
  const config = {
    registry: `http:${address}`,
    [`${address}:_authToken`]: 'test',
    noproxy: '127.0.0.1',
    userconfig: join(dir, 'user'),
    globalconfig: join(dir, 'global'),
    cache: dir,
    loglevel: 'silent',
    update_notifier: 'false',
  }
  for (const [name, value] of Object.entries(config)) vi.stubEnv(`npm_config_${name}`, value)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    server.close()
    rmSync(dir, { recursive: true })
  })
  return { uploads, flags: ['--registry', config.registry, '--tag', 'latest'] }
}

test('a release that failed halfway is finished by a second run of the same commit', async () => {
  const { uploads, flags } = await registry()
  const packages = publicPackages().filter(({ name }) => name.endsWith('delegations'))
  await expect(publishMissing(packages, { flags, commit: 'first' })).rejects.toThrow('npm publish')
  await expect(publishMissing(packages, { flags, commit: 'other' })).rejects.toThrow('from commit first')
  const released = await publishMissing(packages, { flags, commit: 'first' })
  expect(uploads.map((name) => name.split('/')[1])).toEqual([
    'delegations',
    'opencode-delegations',
    'opencode-delegations',
  ])
  const version = {
    version: packages[0].version,
    publishTimestamp: Date.parse(PUBLISHED_AT) / 1000,
    source: { type: 'npm' },
    engines: { dsh: expect.stringContaining('0.1.0-rc.8') },
  }
  expect(marketIndex(released)).toMatchObject({
    format: 1,
    plugins: [{ name: '@dsh-muster/delegations', versions: [version] }],
  })
})
