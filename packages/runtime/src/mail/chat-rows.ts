import { unframed } from '../frames.ts'
import type { Host } from '../host/host.ts'
import { oneLine, preview } from '../text.ts'
import { isBackground, type Letter, MUSTER, stampOf } from './letter.ts'
import type { Mail } from './mail.ts'

const RECAP_LINES = 100

/** A task and a person's own words have a row of the host's. */
const needsRow = (letter: Letter): boolean =>
  letter.kind !== 'task' && letter.kind !== 'input' && !isBackground(letter)

/** Gives each letter one row in its recipient's chat, where the host's page would show nothing of it. */
export class ChatRows {
  readonly #mail: Mail
  readonly #host: Host
  readonly #due: (recipient: string, after: number) => Letter[]
  /** By loaded conversation, the stamps of undelivered letters that have a row. */
  readonly #shown = new Map<string, Set<string>>()
  /** By loaded conversation, the newest letter that was looked at. A post must not cost a pass over the backlog. */
  readonly #newest = new Map<string, number>()
  /** By conversation, the rows inside its current turn. */
  readonly #inTurn = new Map<string, string[]>()

  constructor(mail: Mail, host: Host, due: (recipient: string, after: number) => Letter[]) {
    this.#mail = mail
    this.#host = host
    this.#due = due
    const { events, chat } = host
    // A letter may be posted from inside one of the host's events.
    const soon = (id: string): void => {
      if (chat.hidesMail(id)) chat.soon(() => this.showArrivals(id, this.#newest.get(id)))
    }
    mail.changed.on(soon)
    mail.wakeRequested.on(soon)
    events.loaded.on(({ id }) => this.showArrivals(id))
    events.mailLogged.on((id, stamps) => stamps.forEach((stamp) => this.#shown.get(id)?.delete(stamp)))
    events.unloaded.on((id) => [this.#shown, this.#newest, this.#inTurn].forEach((each) => each.delete(id)))
  }

  /** What someone else sent can be withdrawn until it is read, so it shows now only if it is about to be. */
  showArrivals(id: string, after = 0): void {
    if (!this.#host.chat.hidesMail(id)) return
    const idle = !this.#host.sessions.isRunning(id)
    const letters = this.#due(id, after)
    this.#newest.set(id, letters.at(-1)?.id ?? after)
    this.show(
      id,
      letters.filter(({ sender, wake }) => sender === MUSTER || (wake && idle)),
    )
  }

  show(id: string, letters: Letter[]): void {
    const { chat, sessions } = this.#host
    const wanted = letters.filter(needsRow)
    if (wanted.length === 0 || !chat.hidesMail(id)) return
    const shown = this.#shown.get(id) ?? new Set(chat.shownKeys(id))
    this.#shown.set(id, shown)
    for (const letter of wanted.filter((each) => !shown.has(stampOf(each)))) {
      const [summary, body] = [oneLine(letter.summary), unframed(this.#mail.body(letter.id))]
      shown.add(stampOf(letter))
      // The closed row runs all lines together, so a dash keeps the details apart. Only a row with a line break opens.
      chat.show(id, `${summary}\n${summary.endsWith(body) ? '' : `—\n${body}`}`, stampOf(letter))
      if (sessions.isRunning(id)) this.#recapLater(id, summary)
    }
  }

  #recapLater(id: string, summary: string): void {
    const summaries = this.#inTurn.get(id)
    if (summaries) return void summaries.push(summary)
    const all = [summary]
    this.#inTurn.set(id, all)
    this.#host.chat.afterTurn(id, () => {
      this.#inTurn.delete(id)
      const lines = all.slice(-RECAP_LINES).map((each) => preview(each, 200))
      const count = all.length > 1 ? ` (${all.length})` : ''
      this.#host.chat.show(id, `During that turn${count}:\n${lines.join('\n')}`)
    })
  }
}
