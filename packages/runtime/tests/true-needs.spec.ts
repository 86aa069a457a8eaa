import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Outages } from '../src/agents/outages/outages.ts'
import { newRecord } from '../src/agents/record.ts'
import { Tree } from '../src/agents/tree.ts'
import { People } from '../src/host/people.ts'
import { Ledger } from '../src/ledger/ledger.ts'
import { situationOf } from '../src/notify/situation.ts'

test('a conversation that asks another model has left the outage of the first', () => {
  const dir = mkdtempSync(join(tmpdir(), 'muster-outages-'))
  const ledger = new Ledger(join(dir, 'ledger.sqlite'))
  onTestFinished(() => {
    ledger.close()
    rmSync(dir, { recursive: true })
  })
  const outages = new Outages(ledger)
  for (const id of ['stays', 'moves']) outages.failed(id, 'down', { kind: 'passing', cause: '503' }, false)
  outages.requested('stays', 'down')
  outages.requested('moves', 'up')
  for (const each of [outages, new Outages(ledger)])
    expect(each.open.get('down').failures).toEqual({ stays: 1 })
})

test('a question is no approval, whatever id its agent gives it', async () => {
  const kinds = []
  const ask = () => {
    kinds.push(people.openAsks('root')[0].kind)
    return { answers: [] }
  }
  const people = new People({ on() {}, get: () => ({ ask }) }, { open() {}, require() {} })
  const { signal } = new AbortController()
  await people.ask('root', [{ id: 'approval', question: 'Is the plan fine?' }], {}, signal)
  await people.confirm('root', { question: 'Allow it?' }, {}, signal)
  expect(kinds).toEqual(['question', 'approval'])
})

test('notify is not told of work that went with a discarded worker', () => {
  const worker = (id, parent, work) => newRecord({ id, name: id, parent, status: 'done', data: work })
  const tree = new Tree('root', [
    worker('dropped', 'root', 'discarded'),
    worker('below', 'dropped', 'unmerged'),
    worker('kept', 'root', 'in conflict'),
  ])
  const sources = {
    host: { people: { openAsks: () => [] }, sessions: { info() {} } },
    rooms: { of: () => [] },
    agents: {
      view: () => tree,
      views: { work: ({ data }) => data, ceiling() {} },
      conversations: { isOutOfWakes() {} },
    },
  }
  const { agents } = situationOf(sources, 'root')
  expect(agents.filter(({ unmerged }) => unmerged).map(({ name }) => name)).toEqual(['kept'])
})
