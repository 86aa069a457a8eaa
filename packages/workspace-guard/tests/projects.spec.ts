import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { sharedRig } from '@dsh-muster/tools/vitest'
import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { chatWith, commitAll, git, hire, sandboxes, tree, write } from './kit.ts'
import { PROJECTS, YARN_FOLDER } from './projects.ts'

// A worker sees nothing of /tmp, where this repository may lie.
const yarn = mkdtempSync('/var/tmp/yarn-')
cpSync(join(YARN_FOLDER, '..'), yarn, { recursive: true })
afterAll(() => rmSync(yarn, { recursive: true }))

describe.each(sandboxes())(
  'under $runner, outside the temporary folder',
  async ({ runner, env, present }) => {
    const PATH = (env.PATH ?? process.env.PATH) + delimiter + join(yarn, 'bin')
    const rig = await sharedRig({
      packages: ['workspace-guard'],
      env: { PATH, TMPDIR: '/tmp' },
      under: '/var/tmp',
    })
    beforeEach(({ skip }) => skip(!present, `${runner} cannot run on this machine, or with this DSH`))

    it.for(Object.keys(PROJECTS))(
      "a %s project's tests run the worker's code, and its installs stay in the copy",
      async (kind) => {
        const { create, breakIt, test, add } = PROJECTS[kind]
        const chat = await rig.chat()
        await create(chat.workspace)
        const original = tree(chat.workspace)
        const worker = await hire(rig, chat)
        expect(await worker.bash(test)).toContain('value is 1')
        await worker.bash(breakIt)
        expect(await worker.bash(test)).toMatch(/value is 2[^]*exit code: 1/)
        expect(await worker.bash('git status --porcelain')).toMatch(/^ M \S+\n?$/)

        const inOriginal = await worker.bash(`cd ${chat.workspace} && ${test}`)
        expect(inOriginal).toContain(
          runner === 'bubblewrap' ? 'value is 2' : `Your copy of that is "${worker.folder}"`,
        )
        await worker.call('write', { file_path: 'run.sh', content: `cd ${chat.workspace} && ${test}` })
        const byScript = await worker.bash('sh run.sh')
        expect(byScript).toMatch(/exit code/)
        expect(byScript).not.toContain('value is 1')

        expect(await worker.bash(add)).toContain('extrarunner')
        expect(await worker.bash(test)).toContain('value is 2')
        expect(tree(chat.workspace)).toEqual(original)
      },
    )

    it("runs setup in the fence, and keeps git in the copy to the worker's own work", async () => {
      const chat = await chatWith(rig, {
        '.gitignore': 'built',
        '.muster/project.yml': 'setup: echo ok > built; touch ../escaped',
        a: '1\n',
      })
      commitAll(chat.workspace)
      const worker = await hire(rig, chat)
      expect(await worker.bash('echo 2 > a; cat built; git commit -qam Mine; git log --format=%s')).toMatch(
        /^ok\nMine\nFirst\n[^]*to set up your copy, and failed/,
      )
      write(chat.workspace, { later: 'l' })
      await worker.call('workspace_checkout')
      expect(await worker.bash('git status --porcelain; git ls-files later')).toBe('later\n')
      expect(git(chat.workspace, 'log', '--format=%s')).toBe('First')
    })

    it('gives a worker its own packages when a script trips over the links', async () => {
      const chat = await chatWith(rig, {
        'node_modules/p/index.js': 'original',
        'patch.sh': 'echo patched > node_modules/p/index.js',
      })
      const worker = await hire(rig, chat)
      expect(await worker.bash('sh patch.sh')).toContain('run the command again')
      expect(await worker.bash('sh patch.sh; cat node_modules/p/index.js')).toBe('patched\n')
      expect(tree(chat.workspace)['node_modules/p/index.js']).toBe('original')
    })
  },
)
