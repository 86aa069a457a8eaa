import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { parse } from 'yaml'
import { compose, presetFolders } from '../src/presets/compose.ts'

describe.each(presetFolders().map((folder) => [basename(folder), folder]))('the preset %s', (id, folder) => {
  it('agrees with its persona and recipe byte for byte (run `pnpm run presets` if not)', () => {
    for (const [file, text] of compose(folder)) expect(readFileSync(file, 'utf8')).toBe(text)
  })

  it('carries the persona unchanged', () => {
    const rows = parse(readFileSync(join(folder, 'composed', id, 'agent.cordis.yml'), 'utf8'), {
      logLevel: 'error',
    })
    const { plugins } = JSON.parse(readFileSync(join(folder, 'composed', `${id}.json`), 'utf8'))
    const persona = readFileSync(join(folder, 'persona.txt'), 'utf8').trim()
    expect([rows[0].config, plugins[0].config]).toEqual([
      { text: persona, prefix: persona },
      { prefix: persona },
    ])
  })

  it('comes out the same from a persona saved with CRLF and a byte order mark', () => {
    const scratch = mkdtempSync(join(tmpdir(), 'preset-'))
    onTestFinished(() => rmSync(scratch, { recursive: true }))
    const copy = join(scratch, id)
    cpSync(join(folder, 'recipe.yml'), join(copy, 'recipe.yml'))
    const persona = readFileSync(join(folder, 'persona.txt'), 'utf8')
    writeFileSync(join(copy, 'persona.txt'), `\uFEFF${persona.replaceAll('\n', '\r\n')}`)
    expect([...compose(copy).values()]).toEqual([...compose(folder).values()])
  })
})
