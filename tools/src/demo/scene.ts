import type { Chat } from '../host/chat.ts'
import type { ScriptedModel } from '../model/model.ts'
import { type Move, play, type Responder } from '../model/replies.ts'
import { sleep } from '../wait.ts'

export interface Stage {
  model: ScriptedModel
  /** The scratch project that every scene works in. */
  workspace: string
  /** Opens a conversation there, under a title of its own. */
  chat: (title: string, preset?: string) => Promise<Chat>
}

/** One conversation of the demo. It resolves when its agents have ended. Only the model is scripted. */
export type Scene = (stage: Stage) => Promise<void>

/** Gives a person time to watch. */
export const slowly =
  (move: Move, ms = 900): Responder =>
  async (request) => {
    await sleep(ms)
    return play(move, request)
  }
