import stringWidth from 'string-width'
import { expect, test } from 'vitest'
import { NO_FACTS } from '../src/outcome/facts.ts'
import { decodeTask, timeout } from '../src/run/options.ts'
import { overlayFor } from '../src/run/overlay.ts'
import { liveLines } from '../src/view/progress.ts'

test('a timeout needs a unit, and fits a timer', () => {
  expect(['90s', '2H', '1h 30m', '1.5 hours', '４５min'].map(timeout)).toEqual([9e4, 72e5, 54e5, 54e5, 27e5])
  for (const typed of ['', '90', '0s', '-1h', '5ms', '2h5', '30d'])
    expect(() => timeout(typed)).toThrow(/^It /)
})

test('a task is read as an editor saves it, and never garbled', () => {
  const text = '\ufeff导出\r\nCSV'
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ])
    expect(decodeTask(bytes)).toBe('导出\nCSV')
  expect(() => decodeTask(Buffer.from('café', 'latin1'))).toThrow('not UTF-8')
})

const DUMP = `# == @deepseek-ai/dsh-base, patched by @deepseek-ai/dsh-web-app
- id: agent-default-model
- id: llm-pi-ai
# == @deepseek-ai/dsh-web-app
- id: webserver
- id: agent-presets
# == @dsh-muster/run
- id: muster-run
`

test("the page's rows go off, and its models are taken unless the run's profile has its own", () => {
  const web = `
- { id: agent-default-model, config: { model: from-web } }
- { id: approval, config: { policy: never } }
- id: llm-pi-ai
  config:
    key: !!js process.env.KEY
`
  const overlay = overlayFor(DUMP, { web, own: ['- id: agent-default-model', undefined] })({ id: 'x' })
  expect(overlay.match(/(?<=^- id: ).*/gm)).toEqual(['llm-pi-ai', 'webserver', 'muster-run'])
  expect(overlay).toContain('key: !!js process.env.KEY')
  expect(overlay).not.toContain('from-web')
  expect(() => overlayFor('- id: muster-run', { web, own: [] })).toThrow('does not list the rows')
  expect(() => overlayFor(DUMP, { web: '- [', own: [] })).toThrow('cannot be read')
})

test('the live lines fit the terminal, and keep the agents that are at work', () => {
  const agents = Array.from({ length: 30 }, (_, nth) => ({
    name: `测试员\u001b[2J-${nth}`,
    status: nth === 0 ? 'running' : 'done',
    activity: nth === 0 ? `bash ${'长'.repeat(80)}` : undefined,
    since: nth,
    tokens: 0,
    cost: null,
  }))
  const lines = liveLines({ ...NO_FACTS, agents }, 0, 60, 10)
  expect(lines).toHaveLength(8)
  expect(lines[1]).toContain('running: bash')
  expect(lines.at(-1)).toBe('  and 24 more agents')
  expect(lines.filter((line) => stringWidth(line) >= 60 || line.includes('\u001b'))).toEqual([])
})
