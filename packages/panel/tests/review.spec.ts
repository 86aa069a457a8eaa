import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, hang, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { lines, tree, write } from '../../runtime/tests/fence-kit.ts'
import { besidesTask, protocolIn } from '../client/present/review.ts'
import { ask, cast, inBrowser, openPanel, shows, start } from './helpers.ts'

const rig = await sharedRig({ packages: ['background-agents', 'panel'] })
beforeAll(() => rig.web())

const TOOL_WORDS = /workspace_|in paths|\bresolve\b|\bforce\b|in worker/

/** A conversation whose workspace has `files`, and a worker that has run `command` in its copy and ended. */
async function withWorker(files, command, { later = [], ...extra } = {}) {
  const chat = await rig.chat()
  write(chat.workspace, files)
  const worker = cast(rig, 'editor', [bash(command), say('Edited.'), ...later], {
    workspace: 'own',
    ...extra,
  })
  const [agent] = await start(chat, worker)
  await chat.sees('editor', 'done')
  await chat.idle()
  const read = (path) => readFileSync(join(chat.workspace, path), 'utf8')
  return { chat, worker, agent, read }
}

async function openWorker(chat, options = {}) {
  const opened = await openPanel(chat, options)
  await opened.row('editor').click()
  const changes = opened.section(options.locale ? '改动' : 'Changes')
  return { ...opened, changes, file: (name) => changes.getByRole('group', { name, exact: true }) }
}

it("has the whole task of a child that the host's own tool started", async () => {
  const chat = await rig.chat()
  const prompt = `Count them.\n${'And again. '.repeat(40)}Stop.`
  const child = rig.model.script('Count them.', [say('Three.')])
  await chat.call('subagent', { description: 'counter', prompt })
  await child.request(1)
  await chat.sees('counter', 'done')
  const { agents } = (await ask(chat.host, 'watch', { conversation: chat.id })).value.delta
  const agent = Object.keys(agents).find((id) => agents[id].root === chat.id)
  expect((await ask(chat.host, 'task', { agent })).value.text).toBe(prompt)
  expect((await ask(chat.host, 'task', { agent: chat.id })).error.code).toBe('unknown-agent')
})

it('reads a protocol message from its summary, also one that is cut, and only in a room', () => {
  const summary =
    'ann in docs, to you: {"type":"plan_approval_response","approve":false,"feedback":"Say \\"why\\" fir…'
  expect(protocolIn({ summary, isPost: true })).toEqual({
    lead: 'ann in docs, to you: ',
    type: 'plan_approval_response',
    approve: false,
    note: 'Say "why" fir…',
  })
  expect(protocolIn({ summary, isPost: false })).toBeUndefined()
  expect(protocolIn({ summary: 'ann in docs: {"type":"module"}', isPost: true })).toBeUndefined()
})

it('lists no task among the messages, but a later one that repeats it', () => {
  const letters = [{ summary: 'Write x. Please.Your parent agent id is…' }, { summary: 'Write x. Please.' }]
  expect(besidesTask(letters, 'Write x.\nPlease.')).toEqual([letters[1]])
  expect(besidesTask(letters, undefined)).toEqual(letters)
})

inBrowser('reviewing a worker', () => {
  it('shows task, check and changes, merges only what was shown and ticked, and follows what others do', async () => {
    const task = `Edit both files.\n${'Take care. '.repeat(40)}That is all.`
    const worker = rig.model.script('Edit both files.', [
      bash("sed -i 's/two/<b>2<\\/b>/' a.txt; echo new > b.txt"),
      say('Edited.'),
      hang,
    ])
    const chat = await rig.chat()
    write(chat.workspace, { 'a.txt': lines('one', 'two'), 'README.md': 'Read me.\n' })
    await chat.json('background_agent', { task, label: 'editor', workspace: 'own', check: 'echo 7 passed' })
    await chat.sees('editor', 'done')
    await chat.idle()
    const { page, panel, button, section, changes, file } = await openWorker(chat)
    await shows(
      panel,
      /Task Edit both .* That is all\. Result Edited\. Check Passed echo 7 passed 7 passed .* Changes/,
    )
    await shows(changes, /a\.txt Changed .* -two \+<b>2<\/b> .* b\.txt Added \+new/)
    async function exported() {
      const [download] = await Promise.all([page.waitForEvent('download'), button('Export as JSON').click()])
      return JSON.parse(readFileSync(await download.path(), 'utf8'))
    }
    expect(await exported()).toMatchObject({
      task,
      check: { verdict: 'passed', output: '7 passed' },
      changes: { files: [{ path: 'a.txt' }, { path: 'b.txt', diff: { text: '+new\n' } }] },
    })

    const before = tree(chat.workspace)
    write(await changes.locator('code[title]').getAttribute('title'), { 'b.txt': 'newer\n' })
    await button('Merge 2 files').click()
    await shows(changes.getByRole('alert'), 'has changed since it was shown')
    await shows(file('b.txt'), 'New since you looked Added +newer')
    expect(tree(chat.workspace)).toEqual(before)

    await chat.command('/permission read-only')
    await button('Merge 2 files').click()
    await shows(changes.getByRole('alert'), 'read-only')
    await chat.command('/permission workspace-write')
    await changes.getByLabel('Merge a.txt').uncheck()
    await button('Merge 1 file').click()
    await shows(changes, 'Merged 1 file.')
    expect(tree(chat.workspace)).toEqual({ ...before, 'b.txt': 'newer\n' })

    await chat.json('workspace_merge', { worker: 'editor' })
    await shows(changes, 'Nothing is left to merge.')
    expect(chat.text).toContain('A person merged the changes of "editor" (1 file).')
    await button('Undo last merge').click()
    await shows(changes, /a\.txt Changed .* Restored 1 file\./)
    await button('Discard…').click()
    await page.keyboard.press('Escape')
    await button('Cancel').click()
    await button('Discard…').click()
    await button('Discard').click()
    await shows(changes, 'Discarded 1 file.')
    expect(tree(chat.workspace)).toEqual({ ...before, 'b.txt': 'newer\n' })

    await panel.getByRole('textbox').fill('Once more.')
    await button('Send').click()
    await worker.hears('Once more.')
    await shows(panel.getByRole('status'), 'Running')
    await page.route('**/muster/watch', (route) => route.abort())
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await shows(panel.getByRole('status'), 'Unknown')
    expect((await exported()).agent.status).toBe('unknown')
    await page.unrouteAll()
    await button('Stop').click()
    await shows(panel.getByRole('status'), 'Stopped')
    await shows(section('Result'), 'Result From before it was continued Edited.')
  })

  it('settles conflicts with both sides in view, and sends remarks, in Chinese at 390 px', async () => {
    const long = `src/${'unbroken'.repeat(14)}.txt`
    const files = { 'a.txt': lines('one', 'two'), 'b.txt': 'old\n', [long]: 'old\n' }
    const { chat, worker, read } = await withWorker(
      files,
      `sed -i s/two/theirs/ a.txt; rm b.txt; echo theirs > ${long}`,
      { later: [call('workspace_checkout', {}), say('Checked out.')] },
    )
    write(chat.workspace, { 'a.txt': lines('one', 'mine'), 'b.txt': 'edited\n', [long]: 'mine\n' })
    const { page, panel, button, changes, file } = await openWorker(chat, { locale: 'zh-CN' })
    await page.setViewportSize({ width: 390, height: 800 })
    const press = (path, name) => file(path).getByRole('button', { name, exact: true }).click()
    await shows(file('a.txt'), '我的，第 2 行 mine 它的，来自 editor theirs')
    await shows(file('b.txt'), /它删除了此文件.* 我的 .* -old \+edited/)
    await shows(changes, '请先解决 3 个文件的冲突')
    const widest = () =>
      changes.evaluate((node) =>
        Math.max(
          ...[...node.querySelectorAll('button, pre, p')].map((each) => each.getBoundingClientRect().right),
        ),
      )
    // The host's page takes a few frames to fit a new window.
    await expect.poll(widest).toBeLessThanOrEqual(390)

    await press('a.txt', '采用它的')
    await press('b.txt', '保留我的')
    await file(long).getByRole('checkbox').uncheck()
    write(chat.workspace, { 'a.txt': lines('one', 'mine, and more') })
    await button('合并 2 个文件').click()
    await shows(changes, /mine, and more .* 内容在显示之后发生了变化.* 请先解决 1 个文件的冲突/)
    await press('a.txt', '采用它的')
    await button('合并 2 个文件').click()
    await shows(changes, '已合并 1 个文件。')
    expect([read('a.txt'), read('b.txt'), read(long)]).toEqual([lines('one', 'theirs'), 'edited\n', 'mine\n'])
    await chat.prompt('What is merged?')
    await chat.hears('They settled the conflicts in "b.txt" against the worker.')

    await press(long, '添加意见')
    await file(long).getByRole('textbox').fill('两句都要。')
    await page.reload()
    await press(long, '连同 1 条意见退回')
    expect((await worker.hears('两句都要。')).news).toContain(`你对 ${long} 的改动与之后的改动冲突`)
    await shows(file(long), '留下了冲突标记')
    expect(await panel.innerText()).not.toMatch(TOOL_WORDS)
    expect(await file(long).getByRole('textbox').count()).toBe(0)
  })

  it('confirms deletions, stops a merge in its check, and offers the ways past a failed one', async () => {
    const check = 'test -e a || { echo "<b>1 failed</b>"; exit 1; }'
    const project = (command) => ({ '.muster/project.yml': `check: ${JSON.stringify(command)}\n` })
    const files = { ...project('sleep 200'), a: '1', b: '2', c: '3' }
    const { chat } = await withWorker(files, 'rm a b c')
    const { page, button, section, changes } = await openWorker(chat)
    const alert = changes.getByRole('alert')
    await button('Merge 3 files').click()
    await shows(alert, 'would delete 3 of the 4 files')
    expect(await alert.innerText()).not.toMatch(TOOL_WORDS)
    await button('Merge with the deletions').click()
    await button('Stop the merge').click()
    await shows(alert, 'The merge was stopped')

    write(chat.workspace, project(check))
    await button('Merge 3 files').click()
    await button('Merge with the deletions').click()
    await shows(alert, /Nothing was merged.* <b>1 failed<\/b>$/)
    await page.reload()
    await shows(alert, /Nothing was merged.* <b>1 failed<\/b>$/)
    await button('Send back to the worker').waitFor()
    expect(existsSync(join(chat.workspace, 'a'))).toBe(true)
    await button('Merge without the check').click()
    await button('Merge with the deletions').click()
    await shows(section('Receipt'), "Forced: the project's check was skipped.")
    expect(existsSync(join(chat.workspace, 'a'))).toBe(false)
  })
})
