import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { publicPackages } from '@dsh-muster/tools'
import { describe, expect, it } from 'vitest'
import { DEFAULT_LIMITS } from '../src/config/limits.ts'
import { checkPatch } from '../src/config/patch.ts'
import { checkProfile } from '../src/config/profile.ts'
import { codes, folderOf } from './logs.ts'

const GUARD = "{ id: workspace-guard, name: '@dsh-muster/workspace-guard'"

const installed = (folder, name) => ({
  [`${folder}/node_modules/${name}/package.json`]: JSON.stringify({
    name,
    exports: { '.': { import: './index.js' }, './package.json': './package.json' },
  }),
  [`${folder}/node_modules/${name}/index.js`]: 'throw new Error("loaded")',
})

const homeWith = (files) =>
  folderOf({
    'profiles/web/package.json': '{}',
    ...installed('profiles', '@deepseek-ai/dsh-base'),
    ...installed('profiles/web', 'good'),
    ...installed('profiles/web', '@dsh-muster/workspace-guard'),
    ...installed('profiles/web', '@dsh-muster/root-planner'),
    ...files,
  })

describe('patch', () => {
  it.each([
    [
      'a sound patch',
      `\uFEFF- insert:\r\n  - { id: a, name: good }\r\n  - ${GUARD} }\r\n- { id: a, config: {} }`,
      [],
    ],
    ['broken YAML', '- id: [', ['error invalid-config']],
    ['a tag of another dialect', '- { id: a, disabled: !js x }', ['error invalid-config']],
    ['a repeated key', '- { id: a, id: b }', ['error invalid-config']],
    ['an empty file', '# nothing', ['error invalid-config']],
    ['an entry that DSH would skip', '- { name: good }', ['error invalid-config']],
    [
      'a group inside itself',
      '- insert: &rows [{ id: g, name: good, group: true, config: *rows }]',
      ['error invalid-config'],
    ],
    [
      'an id repeated inside a group',
      "- insert: [{ id: a, name: good }, { name: 'cordis:group', group: true, config: [{ id: a, name: good }] }]",
      ['error repeated-id'],
    ],
    [
      'a missing package',
      '- insert: [{ name: absent }, { name: unused, disabled: true }]',
      ['error unresolved-package'],
    ],
    ['a missing export', '- insert: [{ name: good/more }]', ['error unresolved-package']],
    ['a missing host package', "- insert: [{ name: '@deepseek-ai/dsh-typo' }]", ['error unresolved-package']],
    ['a guard that is not inserted', `- ${GUARD} }`, ['error misplaced-guard']],
    [
      'a guard for no preset',
      '- { id: workspace-guard, config: { presets: [] } }',
      ['error misplaced-guard'],
    ],
    ['an isolated guard', `- insert: [${GUARD}, isolate: { tools: true } }]`, ['error misplaced-guard']],
    [
      'a planner with no guard',
      "- insert: [{ name: '@dsh-muster/root-planner' }]",
      ['error misplaced-guard'],
    ],
    ['a guard turned off', '- { id: root-planner-guard, disabled: true }', ['warning guard-off']],
  ])('judges %s', async (_, patch, expected) => {
    const home = homeWith({ 'profiles/web/cordis.patch.yml': patch })
    expect(codes(await checkPatch(join(home, 'profiles/web'), home))).toEqual(expected)
  })

  it("checks a bundle's patch and its presets, and evaluates nothing", async () => {
    const witness = join(folderOf(), 'ran')
    const expression = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(witness)}, '')`
    const bundle = folderOf({
      'package.json': JSON.stringify({
        name: 'mine',
        exports: './a.js',
        dsh: { bundle: { patch: './b.yml' } },
      }),
      'a.js': '',
      'b.yml': `- insert:\n  - id: mine\n    name: mine\n    disabled: !!js ${expression}`,
      'preset/agent.cordis.yml': `- ${GUARD} }`,
    })
    const { json, problems } = await checkPatch(bundle, homeWith())
    expect(json.rows).toMatchObject([{ id: 'mine', state: 'conditional' }, { id: 'workspace-guard' }])
    expect(problems).toMatchObject([
      { code: 'misplaced-guard', message: expect.stringContaining('inside a preset') },
    ])
    expect(existsSync(witness)).toBe(false)
  })

  it("says that the host's packages went unchecked where there is no DSH", async () => {
    const preset = folderOf({ 'agent.cordis.yml': "- { id: a, name: '@deepseek-ai/dsh-persona' }" })
    expect(codes(await checkPatch(preset, folderOf()))).toEqual(['warning no-evidence'])
  })
})

describe('profile', () => {
  const check = (dump) =>
    checkProfile(join(folderOf({ 'dump.yml': dump }), 'dump.yml'), { home: '', dsh: '' })

  it('lists rows and the limits in force, and finds repeated ids', async () => {
    const findings = await check(`
      - { id: tools, name: '@deepseek-ai/dsh-tools' }
      - { id: tools, name: other }
      - { id: root-planner, name: '@dsh-muster/root-planner', config: { maxDepth: 1, tokenBudget: !!js n } }
      - { id: root-planner-guard, name: '@dsh-muster/root-planner/guard', disabled: true }
      - { id: delegations, name: '@dsh-muster/delegations', disabled: true }`)
    expect(findings.json.rows.map(({ state }) => state)).toEqual(['on', 'off', 'off'])
    expect(findings.tables[1].rows).toEqual([
      ['root-planner', 'maxDepth', 1, 'set'],
      ['root-planner', 'maxActiveSubagents', 8, 'default'],
      ['root-planner', 'tokenBudget', '!!js n', 'set'],
    ])
    expect(codes(findings)).toEqual(['error repeated-id', 'warning guard-off'])
  })

  const limited = publicPackages().filter(({ name }) => `@dsh-muster/${name}` in DEFAULT_LIMITS)

  it.each(limited)('knows the defaults of $name', async ({ name, dir }) => {
    const { Config } = await import(join(dir, 'lib/index.js'))
    const numbers = Object.entries(DEFAULT_LIMITS[`@dsh-muster/${name}`]).filter(([, value]) =>
      Number.isInteger(value),
    )
    expect(Config({})).toMatchObject(Object.fromEntries(numbers))
  })

  it.each(['', '[]', '- insert: []'])('does not take %j for a dump', async (dump) => {
    await expect(check(dump)).rejects.toThrow('not the output of dsh --dump-config')
  })

  it('names a dsh that cannot be run, and asks about no profile that is not there', async () => {
    const host = { home: homeWith(), dsh: join(folderOf(), 'dsh') }
    await expect(checkProfile('web', host)).rejects.toThrow('Name the command with --dsh')
    await expect(checkProfile('wbe', host)).rejects.toThrow('no profile of')
  })
})
