import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, hang, say, until } from '@dsh-muster/tools/vitest'
import { describe, expect, it } from 'vitest'
import { delegate, outcome, saved, sharedOpenCode } from './helpers.ts'

const rig = process.platform === 'linux' && process.arch === 'x64' ? await sharedOpenCode(2) : undefined

describe.runIf(rig)('on OpenCode 2', () => {
  const config = {
    permission: { delegate: { plan: 'deny' } },
    agent: { scholar: { mode: 'subagent', model: 'scripted/other', prompt: 'You are the scholar.' } },
  }

  it('a run only reads, wakes its parent, and is still known after a compaction', async () => {
    const project = rig.project({}, config)
    writeFileSync(join(project, '.env'), 'SECRET=1')
    const chat = await rig.chat(project)
    const child = rig.model.script('Why tides?', [
      call('read', { path: 'opencode.json' }),
      call('read', { path: '.env' }),
      call('write', { path: 'new.txt', content: 'x' }),
      say('The moon.'),
    ])
    expect(await chat.call('delegate', { prompt: 'x', agent: 'plan' })).toMatch(/denied/i)
    const id = await delegate(chat, 'Why tides?', 'scholar')
    await chat.hears(`Delegation ${id}: done`)
    expect(child.requests[0]).toMatchObject({
      model: 'other',
      system: expect.stringContaining('the scholar'),
    })
    expect(child.requests[0].tools.toSorted()).toEqual(['glob', 'grep', 'read'])
    expect(child.requests[1].results[0]).toContain('scholar')
    expect(child.text).not.toContain('SECRET')
    expect(child.requests[3].results[0]).toContain('read-only')
    expect(existsSync(join(project, 'new.txt'))).toBe(false)
    expect(saved(rig, id)).toContain('3 tool calls (read 2, write 1), 2 refused or failed')

    await chat.idle()
    // OpenCode takes no summary that lacks its headings.
    chat.otherwise = say('## Objective\n- Tides.')
    await chat.api(`POST /api/session/${chat.id}/compact`, {})
    await until('the brief', async () =>
      JSON.stringify(
        await Promise.all(
          ['inbox', 'context'].map((part) => chat.api(`GET /api/session/${chat.id}/${part}`)),
        ),
      ).includes('muster-brief'),
    )
    expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'done', text: 'The moon.' })
    expect(chat.requests.at(-1).text).toMatch(new RegExp(`<muster-brief>[^]*${id}`))
  })

  it('a run that times out fails, and one that a crash cuts off is interrupted', async () => {
    const hasty = await rig.chat(rig.project({ timeoutMs: 500 }))
    rig.model.script('Take for ever.', [hang])
    expect(await outcome(hasty, await delegate(hasty, 'Take for ever.'))).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('timed out'),
    })

    const chat = await rig.chat(rig.project())
    const child = rig.model.script('Outlast the host.', [hang])
    const id = await delegate(chat, 'Outlast the host.')
    await until('the run to begin', () => child.requests[0])
    await rig.server.kill()
    await rig.switchServer()
    await chat.prompt('I am back.')
    expect(await outcome(chat, id)).toMatchObject({ status: 'interrupted' })
    expect(child.requests).toHaveLength(1)
  })
})
