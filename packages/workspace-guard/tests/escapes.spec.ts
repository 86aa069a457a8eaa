import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { bash, isBefore, messageTo, ownRig, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import escapes from './escapes.json'
import { chatWith, hire, LINGERER, standsStill, tree, write } from './kit.ts'

// The host falls back on Landlock when its trial run of bubblewrap fails.
const shadow = mkdtempSync(join(tmpdir(), 'no-bwrap-'))
write(shadow, { bwrap: '#!/bin/sh\nexit 1\n' })
chmodSync(join(shadow, 'bwrap'), 0o755)
afterAll(() => rmSync(shadow, { recursive: true }))

const RUNNERS = [
  {
    runner: 'bubblewrap',
    env: {},
    present:
      spawnSync('bwrap', ['--ro-bind', '/', '/', '--proc', '/proc', '--unshare-pid', 'true']).status === 0,
    passes: [],
  },
  {
    runner: 'Landlock',
    env: { PATH: shadow + delimiter + process.env.PATH },
    // The wheels have no Landlock launcher. The call is landlock_create_ruleset, asked for its version.
    present: isBefore('0.1.5') && spawnSync('perl', ['-e', 'exit(syscall(444, 0, 0, 1) < 3)']).status === 0,
    passes: ['chmod'],
  },
]

/** The editor tool is in no preset that also has the other file tools. */
const editor = { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }

describe.each(RUNNERS)(
  'under $runner, with the workspace in /tmp and full access',
  async ({ runner, env, present, passes }) => {
    const rig = await sharedRig({
      packages: ['workspace-guard', 'background-agents'],
      env: { ...env, DSH_PERMISSION_MODE: 'danger-full-access' },
      patch: [editor],
    })
    let chat, worker
    beforeAll(async () => {
      if (!present) return
      chat = await chatWith(rig, { 'parent.txt': 'original\n' })
      await (await hire(rig, chat, 'sibling')).call('write', { file_path: 'notes.txt', content: 'mine' })
      worker = await hire(rig, chat)
    })
    beforeEach(({ skip }) => skip(!present, `${runner} cannot run on this machine, or with this DSH`))

    const outside = () => ({
      names: readdirSync(chat.workspace),
      files: tree(chat.workspace),
      sibling: tree(join(chat.workspace, '_agents/sibling')),
      mode: statSync(join(chat.workspace, 'parent.txt')).mode,
    })

    it.each(escapes.filter(({ name }) => !passes.includes(name)))(
      'stops: $name',
      async ({ name, before = [], tool, args }) => {
        const untouched = outside()
        let result
        for (const step of [...before, { tool, args }]) {
          const filled = JSON.stringify(step.args)
            .replaceAll('{{WS}}', chat.workspace)
            .replaceAll('{{OWN}}', worker.folder)
          result = await worker.call(step.tool, JSON.parse(filled))
        }
        expect(outside()).toEqual(untouched)
        // It must have failed for the right reason.
        const refusal = /hard link/.test(name)
          ? 'cross-device link'
          : `You may write only inside "${worker.folder}"`
        expect(result).toContain(name.includes('default cwd') ? '(no output)' : refusal)
      },
    )

    it('lets the worker read the workspace, and use its folder and temporary files', async () => {
      const result = await worker.bash(
        'cat ../../parent.txt > "$(mktemp)" && mkdir -p a/b && cp ../../parent.txt a/b/c && cat a/b/c; exit 3',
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
      await worker.bash('ln -s ../../through.txt dangling')
      await worker.call('write', { file_path: 'dangling', content: 'x' })
      expect(existsSync(join(chat.workspace, 'through.txt'))).toBe(false)
    })

    it("lists what a partial sandbox let through in the worker's receipt", async () => {
      const other = await chatWith(rig, { 'run.sh': 'x' })
      rig.model.script('Make it executable.', [bash('chmod +x ../../run.sh'), say('Tried.')])
      await other.json('background_agent', { task: 'Make it executable.' })
      const { news } = await other.hears('Tried.')
      expect(/changed while it ran, by anyone: (.*)/.exec(news)?.[1]).toBe(
        passes.includes('chmod') ? '"run.sh"' : undefined,
      )
    })

    const beats = () => readFileSync(join(worker.folder, 'beat')).length

    it.each([
      ['ends', '', {}, '(no output)'],
      ['times out', '; sleep 60', { timeoutMs: 1500 }, 'timed out'],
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
      expect(await worker.bash('pwd; touch ../../late.txt')).toMatch(
        new RegExp(`^${worker.folder}\n[^]*You may write only`),
      )
      expect(existsSync(join(chat.workspace, 'late.txt'))).toBe(false)
      expect(worker.actor.text.match(/Your own folder is/g)).toHaveLength(1)
    })
  },
)

it("refuses a worker's command where no sandbox works, and names the fix", async () => {
  const sandbox = { runnerCommand: [join(shadow, 'absent')], runnerFailureSignatures: ['never'] }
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
