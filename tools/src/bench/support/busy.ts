import type { Chat } from '../../host/chat.ts'
import { hang } from '../../model/replies.ts'
import type { Rig } from '../../rig.ts'

/** A conversation that is held in a model request, so that its mail stays in the ledger. */
export async function busyChat(rig: Rig): Promise<Chat> {
  const chat = (await rig.chat()).will(hang)
  await chat.prompt('Wait.')
  await chat.request(1)
  return chat
}
