import { chmodSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { lines, withWorker, write } from './fence-kit.ts'

describe('the changes', () => {
  it('are read from the disk, with a diff', async () => {
    const files = {
      'a.txt': lines('one', 'two'),
      'b.txt': 'b\n',
      'c.sh': 'c',
      crlf: 'x\r\n',
      old: lines(1, 2, 3),
      same: 's',
    }
    const { exchange, worker, own } = await withWorker(files)
    write(own, { 'a.txt': lines('one', 'three'), 'new.bin': '\0', crlf: 'x\n', 'src/moved': lines(1, 2, 4) })
    for (const path of ['b.txt', 'old']) rmSync(join(own, path))
    renameSync(join(own, 'same'), join(own, 'renamed'))
    mkdirSync(join(own, 'empty'))
    chmodSync(join(own, 'c.sh'), 0o755)
    expect((await exchange.review(worker)).diff).toBe(`=== a.txt (changed)
@@ -1,2 +1,2 @@
 one
-two
+three
=== b.txt (deleted)
-b
=== c.sh (changed)
mode 644 to 755
=== crlf (changed)
line ends CRLF to LF
=== empty/ (added)
=== new.bin (added)
(binary or too large to show)
=== renamed (renamed from same)
=== src/moved (renamed from old)
@@ -1,3 +1,3 @@
 1
 2
-3
+4
`)
  })

  it('name what a merge would leave out', async () => {
    const { changes, worker, own } = await withWorker({ '.gitignore': 'dist\n*.log', 'src/a.ts': 'a' })
    write(own, {
      'node_modules/x/index.js': 'x',
      '__pycache__/a.pyc': 'x',
      'dist/a.js': 'x',
      'logs/run.log': 'x',
    })
    writeFileSync(Buffer.from(join(own, 'caf\xE9'), 'latin1'), 'x')
    rmSync(join(own, 'src'), { recursive: true })
    symlinkSync('../../src', join(own, 'src'))
    expect(await changes(worker)).toEqual({
      changes: [],
      leftOut: [
        'caf\uFFFD (not a plain file)',
        'dist/ (git ignores what is new here)',
        'logs/run.log (git ignores what is new here)',
        'src (not a plain file)',
      ],
    })
  })

  it('have a bounded diff that says what it cut', async () => {
    const { exchange, worker, own } = await withWorker()
    write(own, Object.fromEntries(Array.from({ length: 50 }, (_, nth) => [`f${nth}`, 'line\n'.repeat(5000)])))
    const { diff, changes } = await exchange.review(worker)
    expect(changes).toHaveLength(50)
    expect(diff.length).toBeLessThan(15_000)
    expect(diff).toMatch(/\[cut; name this file alone[^]*\[44 more files not shown/)
  })

  it('cover a reformatted file of 800 lines', async () => {
    const code = (indent) => lines(...Array.from({ length: 800 }, (_, nth) => `${indent}call(${nth})`))
    const { exchange, worker, own } = await withWorker({ 'a.ts': code('\t') })
    write(own, { 'a.ts': code('  ') })
    const { diff } = await exchange.review(worker)
    expect(diff).toContain('(only white space differs)')
    expect([/^-\t/gm, /^\+ /gm].map((sign) => diff.match(sign).length)).toEqual([800, 800])
  })
})
