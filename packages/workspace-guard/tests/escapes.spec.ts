import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { bash, messageTo, ownRig, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import escapes from './escapes.json'
import { chatWith, hire, LINGERER, sandboxes, standsStill, tree } from './kit.ts'

/** The editor tool is in no preset that also has the other file tools. */
const editor = { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }

describe.each(sandboxes())(
  'under $runner, with the workspace in /tmp and full access',
  async ({ runner, env, present }) => {
    const passes = runner === 'Landlock' ? ['chmod'] : []
    const rig = await sharedRig({
      packages: ['workspace-guard', 'background-agents'],
      env: { ...env, DSH_PERMISSION_MODE: 'danger-full-access' },
      patch: [editor],
    })
    let chat, worker, sibling
    beforeAll(async () => {
      if (!present) return
      chat = await chatWith(rig, { 'parent.txt': 'original\n' })
      sibling = await hire(rig, chat, 'sibling')
      await sibling.call('write', { file_path: 'notes.txt', content: 'mine' })
      worker = await hire(rig, chat)
    })
    beforeEach(({ skip }) => skip(!present, `${runner} cannot run on this machine, or with this DSH`))

    const outside = () => ({
      names: readdirSync(chat.workspace),
      files: tree(chat.workspace),
      sibling: tree(sibling.folder),
      mode: statSync(join(chat.workspace, 'parent.txt')).mode,
    })

    it.each(escapes.filter(({ name }) => !passes.includes(name)))(
      'stops: $name',
      async ({ name, before = [], tool, args }) => {
        const untouched = outside()
        await worker.bash('rm -rf .git ./*; echo original > parent.txt')
        const own = tree(worker.folder)
        let result
        for (const step of [...before, { tool, args }]) {
          const filled = JSON.stringify(step.args)
            .replaceAll('{{WS}}', chat.workspace)
            .replaceAll('{{OWN}}', worker.folder)
            .replaceAll('{{UP}}', relative(worker.folder, chat.workspace))
          result = await worker.call(step.tool, JSON.parse(filled))
        }
        expect(outside()).toEqual(untouched)
        // It must have been refused for the right reason, or have reached the copy in the original's place.
        const isRefused = /You may write only inside|Your copy of that is|cross-device link/.test(result)
        const reachedCopy =
          !/^Error|exit code/.test(result) &&
          (name === 'chmod' || /git init/.test(name) || !isDeepStrictEqual(tree(worker.folder), own))
        expect(isRefused || reachedCopy, `${name}: ${result}`).toBe(true)
      },
    )

    it('lets the worker use its folder and temporary files', async () => {
      const result = await worker.bash(
        'echo original > "$(mktemp)" && mkdir -p a/b && echo original > a/b/c && cat a/b/c; exit 3',
      )
      expect(result).toBe('original\n[exit code: 3]')
    })

    it('keeps the rest of /tmp as it is', async () => {
      await worker.bash(`echo x > ${rig.dir}/by-shell`)
      expect(await worker.call('write', { file_path: `${rig.dir}/by-tool`, content: 'x' })).toContain(
        'was not written',
      )
      expect(readdirSync(rig.dir).filter((name) => name.startsWith('by-'))).toEqual([])
    })

    it('writes through no dangling link', async () => {
      await worker.bash(`ln -s ${relative(worker.folder, chat.workspace)}/through.txt dangling`)
      await worker.call('write', { file_path: 'dangling', content: 'x' })
      expect(existsSync(join(chat.workspace, 'through.txt'))).toBe(false)
    })

    it("lists what a partial sandbox let through in the worker's receipt", async () => {
      const other = await chatWith(rig, { 'run.sh': 'x' })
      rig.model.script('Make it executable.', [
        bash(`chmod +x ${relative(worker.folder, other.workspace)}/run.sh`),
        say('Tried.'),
      ])
      await other.json('background_agent', { task: 'Make it executable.' })
      const { news } = await other.hears('Tried.')
      expect(/changed while it ran, by anyone: (.*)/.exec(news)?.[1]).toBe(
        passes.includes('chmod') ? '"run.sh"' : undefined,
      )
    })

    const beats = () => readFileSync(join(worker.folder, 'beat')).length

    it.each([
      ['ends', '', {}, '(no output)'],
      ['times out', '; sleep 60', { timeoutMs: 3000 }, 'timed out'],
    ])('leaves no process when a call %s', async (_how, rest, args, result) => {
      rmSync(join(worker.folder, 'beat'), { force: true })
      expect(await worker.bash(LINGERER + rest, args)).toContain(result)
      await standsStill(beats)
    })

    it('leaves no process when the host is killed, and holds in the same folder after the restart', async () => {
      rmSync(join(worker.folder, 'beat'), { force: true })
      await worker.reply(bash(`${LINGERER}; sleep 60`))
      await until('the first beat', () => existsSync(join(worker.folder, 'beat')))
      await chat.host.restart()
      await standsStill(beats)
      await chat.call('send_message', messageTo(worker.id, 'Go on.'))
      expect(await worker.bash('pwd; touch ../late.txt')).toMatch(
        new RegExp(`^${worker.folder}\n[^]*You may write only`),
      )
      expect(existsSync(join(worker.folder, '../late.txt'))).toBe(false)
      expect(worker.actor.text.match(/Your own folder is/g)).toHaveLength(1)
    })
  },
)

it("refuses a worker's command where no sandbox works, and names the fix", async () => {
  const sandbox = { runnerCommand: ['/absent/runner'], runnerFailureSignatures: ['never'] }
  const rig = await ownRig({
    packages: ['workspace-guard'],
    rows: { sandbox },
    env: { DSH_PERMISSION_MODE: 'danger-full-access' },
  })
  const chat = await rig.chat()
  const worker = await hire(rig, chat)
  expect(await worker.bash('touch ran')).toMatch(/was not run[^]*install bubblewrap/)
  await worker.call('write', { file_path: 'written', content: 'x' })
  expect(tree(worker.folder)).toEqual({ written: 'x' })
})
