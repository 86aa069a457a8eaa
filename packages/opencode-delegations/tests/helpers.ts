import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { OpenCodeRig } from '@dsh-muster/tools/opencode'
import { afterAll } from 'vitest'

export async function sharedOpenCode(major = 1) {
  const rig = await OpenCodeRig.create(major)
  afterAll(() => rig[Symbol.asyncDispose]())
  return rig
}

export const delegate = async (chat, prompt, agent = 'general') =>
  (await chat.json('delegate', { prompt, agent })).id

/** Waits for the run's notice, and reads it. */
export async function outcome(chat, id) {
  await chat.hears(`Delegation ${id}:`)
  return chat.json('delegation_read', { id })
}

export const pathOf = (rig, id) => join(rig.results, globSync(`*/*/${id}.md`, { cwd: rig.results })[0])

export const saved = (rig, id) => readFileSync(pathOf(rig, id), 'utf8')

/** The notices in a session's stored history. */
export async function notices(chat) {
  const messages = await chat.api(`GET /session/${chat.id}/message`)
  return messages
    .flatMap(({ parts }) => parts)
    .filter(({ text }) => text?.startsWith('<task-notification>'))
    .map(({ text }) => /Delegation (.*?)\./.exec(text)[1])
}
