import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readRoles, readTeams } from '../src/roles/catalogue.ts'
import { projectsOf, roleFolders, teamFolders } from '../src/roles/folders.ts'
import { readRole, type Role } from '../src/roles/role-file.ts'
import { readTeam } from '../src/roles/team-file.ts'
import { maskFrom } from '../src/roles/tool-rules.ts'

const TOOLS = [
  'read',
  'glob',
  'grep',
  'write',
  'edit',
  'apply_patch',
  'bash',
  'subagent',
  'run_code',
  'mcp__db__Query',
]

const role = (matter: string, own = false): Role =>
  readRole(`---\n${matter}\n---\nBe brief.\n`, { name: 'r', path: 'r.md', own }) as Role

function toolsOf(matter: string): string {
  const { allow, deny = [] } = maskFrom(role(matter).tools, TOOLS)
  return TOOLS.filter((tool) => (allow?.includes(tool) ?? true) && !deny.includes(tool)).join(' ')
}

const faultAt = (line: number, text: string): Error =>
  expect.objectContaining({ line, message: expect.stringContaining(text) })

function folderWith(files: Record<string, string | Buffer>): string {
  const top = mkdtempSync(join(tmpdir(), 'roles-'))
  onTestFinished(() => rmSync(top, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true })
    writeFileSync(join(top, path), content)
  }
  return top
}

describe('a role file', () => {
  test('gives every key, in any spelling', () => {
    const matter =
      'Description: 审查代码\nmodel: m\nprovider: p\neffort: high\nread-only: Yes\nWORKSPACE: Own\ncheck: npm test\ntoken_budget: 5万'
    expect(role(matter, true)).toMatchObject({
      description: '审查代码',
      persona: 'Be brief.',
      model: 'm',
      provider: 'p',
      effort: 'high',
      readOnly: true,
      workspace: 'own',
      check: 'npm test',
      tokenBudget: 50_000,
    })
  })

  test('needs a front matter only in the folders of other tools', () => {
    const file = { name: 'r', path: 'r.md', own: true }
    expect(readRole('Be brief.', file)).toMatchObject({ persona: 'Be brief.', tools: [] })
    expect(() => readRole('Notes', { ...file, own: false })).toThrow('no front matter')
    expect(() => readRole('# R\n---\nreadOnly: true\n---', file)).toThrow(faultAt(3, 'front matter'))
    expect(() => readRole('\n---\nmodel: m\n', file)).toThrow(faultAt(2, 'no closing'))
  })

  test('need not be strict YAML', () => {
    const loose = role(
      'name: fixer\ndescription: Use it: when\\n<example>\nuser: "a" b\nuser: c\n</example>\ntools：Read，Grep\ncheck: ! grep TODO',
    )
    expect(loose).toMatchObject({
      name: 'fixer',
      description: 'Use it: when <example>',
      check: '! grep TODO',
    })
    expect(maskFrom(loose.tools, []).allow).toEqual(['read', 'read_image', 'grep'])
  })

  test("takes other tools' words for its keys", () => {
    expect(
      role('permissionMode: plan\nisolation: worktree\nreasoningEffort: low\nskills: [a]'),
    ).toMatchObject({
      readOnly: true,
      workspace: 'own',
      effort: 'low',
    })
    expect(role('disable: true')).toBeUndefined()
  })

  test.each([
    ['tools: Read, Grep, LS', 'read glob grep'],
    ['tools: [read, MultiEdit, NotebookEdit, Telepathy]', 'read edit'],
    ['tools:\n  - Bash\n  - Task', 'bash subagent'],
    ['tools: []', ''],
    ['tools: *', TOOLS.join(' ')],
    ['tools: Read, Bash(git diff:*, git log:*)', 'read'],
    ['tools: mcp__db', 'mcp__db__Query'],
    ['tools: Read, Write\ndisallowedTools: Write', 'read'],
    ['disallowedTools: Write, Bash(rm:*), mcp__db', 'read glob grep edit subagent'],
    ['tools:\n  write: false\n  bash: false\n  db_*: false', 'read glob grep edit subagent'],
    ['tools:\n  "*": false\n  read: true', 'read'],
    ['permission: deny', ''],
    ['permission:\n  "*": deny\n  edit: allow\n  bash:\n    "ls *": allow', 'write edit apply_patch'],
    [
      'permission:\n  edit: deny\n  task: ask\n  bash:\n    "*": allow\n    "rm *": deny',
      'read glob grep mcp__db__Query',
    ],
    ['tools:\n  "*": false\n  grep: true\npermission:\n  bash: allow', 'grep'],
  ])('%j leaves: %s', (matter, left) => expect(toolsOf(matter)).toBe(left))

  test('says which tools it withholds because they are allowed only in part', () => {
    expect(role('tools: Bash(ls)').notes).toEqual([expect.stringContaining('no "Bash"')])
    expect(role('permission:\n  bash: ask\n  edit: deny').notes).toEqual([
      expect.stringContaining('no "bash"'),
    ])
  })

  test.each([
    ['readOnly: maybe', 2, 'true or false'],
    ['model: m\ntools: [Read', 3, 'not valid YAML'],
    ['tools: Read\ntools: Bash', 3, 'twice'],
    ['tools: Bash(git', 2, 'tool names'],
    ['description: a\n  tools: Read', 3, 'must start its line'],
    ['description: a\ntools = Read', 3, 'must start its line'],
    ['permission:\n  bash: never', 3, 'allow, ask, deny'],
    ['permission:\n  bash:\n    *: deny', 4, 'not valid YAML'],
    ['tokenBudget: lots', 2, 'number of tokens'],
    ['workspace: mine', 2, 'shared, own'],
    ['hooks:\n  PreToolUse: [a]', 3, 'no hooks'],
    [`name: ${'n'.repeat(65)}`, 2, '64'],
  ])('%j is broken', (matter, line, cause) => expect(() => role(matter)).toThrow(faultAt(line, cause)))

  test("in Muster's folders is broken by a key that may be a misspelt limit", () => {
    expect(() => role('color: red\nredOnly: true', true)).toThrow(faultAt(3, 'readOnly'))
  })
})

describe('a team file', () => {
  const HEAD = 'description: Builds\nmembers:\n  - name: 测试员\n  - role: Builder\n    workspace: own\n'
  const team = (text: string) => readTeam(text, { name: 't', path: 't.yml' })

  test('gives its tasks after their dependencies, with names as they were first spelt', () => {
    const { members, tasks, stopWhen } = team(
      `${HEAD}stop_when: Green\ntasks:\n  - { id: Test, subject: T, owner: 测试员, dependsOn: "1, B" }\n  - { id: b, subject: B, owner: builder, depends_on: [1], check: make }\n  - { id: 1, subject: P }`,
    )
    expect(stopWhen).toBe('Green')
    expect(members).toEqual([{ name: '测试员' }, { name: 'Builder', role: 'Builder', workspace: 'own' }])
    expect(tasks).toEqual([
      { id: '1', subject: 'P', dependsOn: [] },
      { id: 'b', subject: 'B', owner: 'Builder', dependsOn: ['1'], check: 'make' },
      { id: 'Test', subject: 'T', owner: '测试员', dependsOn: ['1', 'b'] },
    ])
  })

  test.each([
    ['', 1, 'needs members'],
    ['members: [{ name: a }]', 1, 'needs a description'],
    [`${HEAD}    tool: x`, 6, 'is not a key'],
    [`${HEAD}  - name: builder`, 6, 'repeats'],
    [`${HEAD}  - model: m`, 6, 'a name or a role'],
    [`${HEAD}goal: a: b`, 6, 'not valid YAML'],
    [`${HEAD}tasks:\n  - id: a`, 7, 'needs a subject'],
    [`${HEAD}tasks:\n  - id: a\n    subject: A\n    owner: bob`, 9, '测试员, Builder'],
    [`${HEAD}tasks:\n  - { id: a, subject: A, depends_on: z }`, 7, '"z"'],
    [
      `${HEAD}tasks:\n  - { id: a, subject: A, depends_on: b }\n  - { id: b, subject: B, depends_on: a }`,
      7,
      'a → b → a',
    ],
  ])('%j is broken', (text, line, cause) => expect(() => team(text)).toThrow(faultAt(line, cause)))
})

describe('the folders', () => {
  const AGENT = '---\ndescription: 好\n---\nHi'
  const TEAM = 'description: d\nmembers: [{ name: a }]'
  const rolesIn = (top: string) => readRoles(roleFolders([top], join(top, 'home')))

  test('count from the workspace to the top of its repository to the home', async () => {
    const top = folderWith({
      '.git/HEAD': '',
      'app/.opencode/agent/deep/a.md': AGENT,
      '.muster/roles/A.md': AGENT,
      '.muster/roles/README.md': 'About',
      '.claude/agents/b.MD': AGENT,
      'home/roles/b.md': AGENT,
      'home/roles/c.md': AGENT,
      '.muster/teams/x.yaml': TEAM,
      'home/teams/y.yml': TEAM,
      'shipped/y.yml': TEAM,
      'shipped/z.yml': TEAM,
    })
    const [projects, home] = [await projectsOf(join(top, 'app')), join(top, 'home')]
    const paths = (all: { path: string }[]) => all.map(({ path }) => relative(top, path))
    const roles = await readRoles(roleFolders(projects, home))
    expect(paths(roles.usable)).toEqual([
      'app/.opencode/agent/deep/a.md',
      '.claude/agents/b.MD',
      'home/roles/c.md',
    ])
    expect(paths(roles.hidden)).toEqual(['.muster/roles/A.md', 'home/roles/b.md'])
    const teams = await readTeams(teamFolders(projects, home, [join(top, 'shipped')]))
    expect(paths(teams.usable)).toEqual(['.muster/teams/x.yaml', 'home/teams/y.yml', 'shipped/z.yml'])
  })

  test('may hold files as Windows saves them', async () => {
    const text = `\uFEFF${AGENT.replaceAll('\n', '\r\n')}`
    const top = folderWith({
      '.muster/roles/a.md': text,
      '.muster/roles/审查.md': Buffer.from(text, 'utf16le'),
    })
    expect((await rolesIn(top)).usable).toMatchObject(
      ['a', '审查'].map((name) => ({ name, description: '好', persona: 'Hi' })),
    )
  })

  test('a broken file spoils no other, and gives its name to none', async () => {
    const top = folderWith({
      '.muster/roles/a.md': '---\nreadOnly: ture\n---',
      '.muster/roles/big.md': 'x'.repeat(100_001),
      '.muster/roles/gbk.md': Buffer.from([0x61, 0x0a, 0xc9, 0xf3, 0xb2, 0xe9]),
      '.muster/roles/good.md': AGENT,
      'home/roles/a.md': AGENT,
    })
    symlinkSync('nowhere', join(top, '.muster/roles/link.md'))
    symlinkSync('.', join(top, '.muster/roles/loop'))
    const { usable, broken } = await rolesIn(top)
    expect(usable.map(({ name }) => name)).toEqual(['good'])
    expect(broken.map(({ name, line }) => [name, line])).toEqual([
      ['a', 2],
      ['big', undefined],
      ['gbk', 2],
      ['link', undefined],
    ])
  })

  test('say so when they hold more files than are read', async () => {
    const files = Array.from({ length: 501 }, (_, index) => [`.muster/roles/r${index}.md`, 'Hi'])
    const { usable, broken } = await rolesIn(folderWith(Object.fromEntries(files)))
    expect(usable).toHaveLength(500)
    expect(broken).toMatchObject([{ cause: expect.stringContaining('first 500 files') }])
  })
})
