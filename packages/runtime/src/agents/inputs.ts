import type { Host } from '../host/host.ts'
import type { Input } from '../host/messages.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Mail } from '../mail/mail.ts'
import { wordReason } from '../phrases/reasons.ts'
import { preview } from '../text.ts'
import { isActive } from './machine/state.ts'
import type { AgentRecord } from './record.ts'

function waitingNote(agent: AgentRecord, text: string): string {
  const { name, status, reason } = agent
  const why = reason ? `${status === 'waiting' ? '' : ':'} ${wordReason(reason)}` : ''
  const until = isActive(agent)
    ? 'It reads your message at its next step.'
    : `To continue it, type /agents resume ${name} in the conversation that started it.`
  return `Your message waits: ${JSON.stringify(preview(text, 40))}. This agent is ${status}${why}.\n${until}\n\n${text}`
}

/** Messages that reach an agent through the host's inbox, which a stop or a shutdown would discard. */
export class Inputs {
  readonly #ledger: Ledger
  readonly #mail: Mail
  readonly #chat: Host['chat']

  constructor(ledger: Ledger, mail: Mail, chat: Host['chat']) {
    this.#ledger = ledger
    this.#mail = mail
    this.#chat = chat
  }

  /** Stores one as a letter. */
  keep(agent: AgentRecord, input: Input, wake: boolean): void {
    const { id, parent, phase } = agent
    this.#post(id, input.from === 'agent' ? parent : input.from, input, wake)
    // Its chat would show nothing of it until the agent reads it. A first prompt looks like a person's too.
    if (input.from !== 'person' || phase.name === 'unstarted' || agent.spent === 0) return
    const note = waitingNote(agent, input.text)
    if (isActive(agent)) this.#chat.soon(() => this.#chat.show(id, note))
    else this.#chat.afterTurn(id, () => this.#chat.show(id, note))
  }

  /** Stores one that a root may not act on yet. */
  keepForRoot(root: string, input: Input): void {
    this.#post(root, input.from, input, false)
  }

  /** After a crash the host can offer again a message that the ledger has taken over. */
  isKept(agent: AgentRecord, input: Input): boolean {
    return this.#mail.stateOf(agent.id, input.id) !== undefined
  }

  #post(recipient: string, sender: string, input: Input, wake: boolean): void {
    const letter = {
      recipient,
      sender,
      key: input.id,
      wake,
      summary: preview(input.text, 200),
      body: input.serialize(),
    }
    this.#ledger.record(() => this.#mail.post({ ...letter, kind: 'input' }))
  }
}
