import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call } from '@dsh-muster/tools'

export const delegate = async (chat, prompt, agent = 'general') =>
  (await chat.json('delegate', { prompt, agent })).id

/** Waits for the run's notice, and reads it. */
export async function outcome(chat, id) {
  await chat.hears(`Delegation ${id}:`)
  return chat.json('delegation_read', { id })
}

export const pathOf = (rig, id) => globSync(join(rig.home.dir, `muster/delegations/*/*/${id}.md`))[0]

export const saved = (rig, id) => readFileSync(pathOf(rig, id), 'utf8')

export const soFar = call('glob', { pattern: '*' }, { text: 'So far.' })

export const writeAttempts = {
  calls: [
    { name: 'write', args: { file_path: 'made.txt', content: 'x' } },
    { name: 'bash', args: { command: 'touch made.txt', description: 'Touch' } },
    { name: 'delegate', args: { prompt: 'Write for me', agent: 'general' } },
    { name: 'subagent', args: { prompt: 'Write for me', description: 'Write' } },
  ],
}
