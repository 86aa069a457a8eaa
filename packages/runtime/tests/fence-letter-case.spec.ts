import { existsSync, readdirSync, renameSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { lines, project, tree, write } from './fence-kit.ts'

// These hold on any disk. To run them on one that ignores case, point TMPDIR there.
describe(`on the disk of ${tmpdir()}`, () => {
  it('a rename that changes only the case of a file or a folder arrives, and can be undone', async () => {
    const files = { 'button.tsx': 'b', 'edited.ts': lines(1, 2), 'ui/card.tsx': 'c' }
    const { exchange, hire, workspace } = project(files)
    const [{ worker, own }, other] = [await hire(), await hire('other')]
    for (const [from, to] of [
      ['button.tsx', 'Button.tsx'],
      ['edited.ts', 'Edited.ts'],
      ['ui', 'UI'],
    ]) {
      renameSync(join(own, from), join(own, 'between'))
      renameSync(join(own, 'between'), join(own, to))
    }
    write(own, { 'Edited.ts': lines(1, 3) })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ 'Button.tsx': 'b', 'Edited.ts': lines(1, 3), 'UI/card.tsx': 'c' })
    await exchange.checkOut(other.worker)
    expect([tree(other.own), (await exchange.review(other.worker)).changes]).toEqual([tree(workspace), []])
    await exchange.undo(worker)
    expect(tree(workspace)).toEqual(files)
  })

  it('a file that is named in another case is recorded once', async ({ skip }) => {
    const { exchange, hire, workspace } = project({ '.gitignore': 'out', 'out/Data.json': '1' })
    skip(!existsSync(join(workspace, 'OUT')), 'this disk tells cases apart')
    const { worker, own } = await hire()
    await exchange.ready(worker, ['OUT/data.json'])
    await exchange.checkOut(worker, ['Out/DATA.json'])
    write(own, { 'out/data.JSON': '2' })
    expect((await exchange.merge(worker)).changes).toEqual([{ kind: 'changed', path: 'out/Data.json' }])
    expect(readdirSync(join(workspace, 'out'))).toEqual(['Data.json'])
  })
})
