import type { Muster } from '@dsh-muster/runtime'
import {
  type Author,
  type Board,
  boardOf,
  changeBoard,
  checkDescription,
  given,
  holder,
  post,
  type Room,
  type Task,
  taskId,
} from '@dsh-muster/runtime/rooms'
import { nameKey, number, preview } from '@dsh-muster/runtime/text'
import { checkMemberName } from './membership.ts'
import type { Teams } from './teams.ts'

/** What an agent in another runtime reports. */
export interface Report {
  name: string
  room: string
  traceId: string
  status?: 'ok' | 'error'
  message?: string
  usage?: { inputTokens: number; outputTokens: number }
}

interface Receipt {
  task?: string
  post?: number
  /** The brake kept the post from everyone. */
  held?: boolean
}

const external = (name: string): Author => ({ id: `external:${nameKey(name)}`, name, origin: 'external' })

const cardOf = (board: Board, { id }: Author, trace: string): Task | undefined =>
  board.open.find(({ card, owner }) => card?.trace === trace && owner?.id === id)

const withLine = ({ description }: Task, line: string): string =>
  [description, line].filter(Boolean).join('\n')

/** Agents behind the inbound bridge. They post and show a card, and can read nothing. */
export class Externals {
  readonly #muster: Muster
  readonly #teams: Teams

  constructor(muster: Muster, teams: Teams) {
    this.#muster = muster
    this.#teams = teams
  }

  /** Opens its card. Saying so twice opens one. */
  started(report: Report): Promise<Receipt> {
    const { presence } = this.#muster
    return this.#inRoom(report, (room, author) => {
      presence.announce()
      const description = checkDescription(room, report.message)
      const card = { trace: report.traceId, host: presence.id }
      const title = preview(description ? `${author.name}: ${description}` : author.name, 120)
      const { result } = changeBoard(
        room,
        author,
        (board) =>
          cardOf(board, author, report.traceId) ??
          board.add({ title, description, owner: holder(author), card }),
      )
      return { task: taskId(result.number) }
    })
  }

  message(report: Report): Promise<Receipt> {
    return this.#inRoom(report, (room, author) => {
      const { number: posted, held } = post(room, author, report.message ?? '')
      return { post: posted, held }
    })
  }

  /** Closes its card, if it has one, and posts how it ended. */
  async finished(report: Report): Promise<Receipt> {
    const { traceId, message, usage } = report
    const status = report.status === 'error' ? 'failed' : 'completed'
    const tokens = usage ? `Tokens: ${number(usage.inputTokens)} in, ${number(usage.outputTokens)} out.` : ''
    // Apart, so that a message that is refused does not leave the card open.
    const { task } = await this.#inRoom(report, (room, author) => {
      const { result: card } = changeBoard(room, author, (board) => {
        const open = cardOf(board, author, traceId)
        return open && board.closeCard(open, status, withLine(open, tokens))
      })
      return { task: card && taskId(card.number) }
    })
    const text = given(message) ?? (status === 'failed' ? 'Failed.' : 'Finished.')
    return { task, ...(await this.message({ ...report, message: text })) }
  }

  /** Closes as failed the cards that no bridge can close any more: those of dead hosts, and with `own` this one's. */
  async failCards(own: boolean): Promise<void> {
    const { rooms, presence } = this.#muster
    const isOrphan = ({ card }: Task): boolean =>
      card !== undefined && (card.host === presence.id ? own : !presence.isAlive(card.host))
    const orphans = () =>
      rooms.all('team').flatMap((room) =>
        boardOf(room)
          .open.filter(isOrphan)
          .map((card) => ({ room, card })),
      )
    if ((await rooms.read('team', orphans)).length === 0) return
    await rooms.write('team', () => {
      for (const { room, card } of orphans()) {
        changeBoard(room, external(card.owner?.name ?? ''), (board) =>
          board.closeCard(card, 'failed', withLine(card, 'Its bridge stopped before it finished.')),
        )
      }
    })
  }

  #inRoom(report: Report, work: (room: Room, author: Author) => Receipt): Promise<Receipt> {
    return this.#muster.rooms.write('team', () => {
      const room = this.#teams.find(report.room)
      return work(room, external(checkMemberName(room, report.name)))
    })
  }
}
