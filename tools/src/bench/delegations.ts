import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Chat } from '../host/chat.ts'
import { say } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import type { Figure } from './figure.ts'
import { addedBytes } from './support/bytes.ts'
import { ratio, timeCall } from './support/timing.ts'

const OWN_RESULTS = 10
const CALLS = 40

async function chatWithResults(rig: Rig): Promise<Chat> {
  const chat = await rig.chat()
  for (let nth = 1; nth <= OWN_RESULTS; nth++) {
    rig.model.script(`Question ${nth}.`, [say('An answer. '.repeat(400))])
    const { id } = (await chat.json('delegate', { prompt: `Question ${nth}.`, agent: 'general' })) as {
      id: string
    }
    await chat.hears(`${id}: done`)
  }
  return chat
}

/** Copies the chat's results into other conversations of the same project. */
function addOthers(rig: Rig, chat: Chat, results: number): void {
  const files = globSync(join(rig.home.dir, 'muster/delegations/*', chat.id, '*.md'))
  for (let nth = 0; nth < results / files.length; nth++) {
    for (const file of files) {
      const copy = file.replace(chat.id, `other-${nth}`)
      mkdirSync(dirname(copy), { recursive: true })
      writeFileSync(copy, readFileSync(file))
    }
  }
}

export default async function delegations(): Promise<Figure[]> {
  await using stock = await Rig.create({ packages: [] })
  await using few = await Rig.create({ packages: ['delegations'] })
  await using many = await Rig.create({ packages: ['delegations'] })
  const added = await addedBytes(few, stock)

  const [amongFew, amongMany] = [await chatWithResults(few), await chatWithResults(many)]
  addOthers(few, amongFew, 50)
  addOthers(many, amongMany, 5000)
  const list = await ratio(
    CALLS,
    () => timeCall(amongMany, 'delegation_list'),
    () => timeCall(amongFew, 'delegation_list'),
  )
  return [
    { name: 'Bytes added to a request', value: added, unit: 'bytes', atMost: 1400 },
    { name: 'delegation_list, with 50 results of other conversations', value: list.base, unit: 'ms' },
    { name: 'delegation_list, with 5,000', value: list.ours, unit: 'ms' },
    { name: 'The second against the first', value: list.ratio, unit: '×', atMost: 1.5 },
  ]
}
