import { type Muster, unlessUnreadable } from '@dsh-muster/runtime'
import { closeQuestion, type Question, questionsIn } from './questions.ts'

/** What a conversation does up to a reply that calls no tool. Mail can add further rounds to one turn. */
interface Round {
  questions: Question[]
  /** It had other work too, so its closing text may be meant for its person. */
  isMixed: boolean
  /** A prompt came in this round, and the host may keep it for the next. */
  isNextMixed?: boolean
  /** Held until it is known that the reply was not cut off. */
  closingText?: string
}

/** Passes a member's closing text to those who asked it something, if it was at work for them alone. */
export function relayAnswers({ host: { events, sessions }, ledger, mail, rooms }: Muster): () => void {
  const rounds = new Map<string, Round>()

  function end(id: string, isWhole: boolean): void {
    const round = rounds.get(id)
    if (!round) return
    const { questions, isMixed, isNextMixed, closingText } = round
    rounds.delete(id)
    // Work that was broken off may be taken up again in the next round.
    if (isNextMixed || (isMixed && closingText === undefined)) current(id).isMixed = true
    if (questions.length === 0) return
    const answer = (isWhole && !isMixed && closingText?.trim()) || undefined
    ledger.record(() => {
      for (const room of rooms.of(id, 'team'))
        for (const question of questions)
          if (question.room === room.id) closeQuestion(room, id, question, answer)
    })
  }

  function current(id: string): Round {
    if (rounds.get(id)?.closingText !== undefined) end(id, true)
    const round = rounds.get(id) ?? { questions: [], isMixed: false }
    rounds.set(id, round)
    return round
  }

  function read(id: string, stamps: string[]): void {
    // First, so that the last round's answer is not taken for an answer to these.
    const round = current(id)
    const mine = rooms.of(id, 'team')
    if (mine.length === 0) return
    const logged = new Set(stamps.map((stamp) => Number.parseInt(stamp)))
    const letters = mail.open(id).filter((letter) => logged.has(letter.id))
    round.questions.push(...mine.flatMap((room) => questionsIn(room, letters)))
    const askers = new Set(round.questions.map(({ asker }) => asker))
    round.isMixed ||= letters.some(
      ({ kind, wake, sender }) => kind === 'input' || (wake && !askers.has(sender)),
    )
  }

  const undo = [
    events.loaded.on(({ id, parent }) => {
      if (parent === undefined && sessions.hasPersonsInput(id)) current(id).isMixed = true
    }),
    events.inputArrived.on((id, { from, cause }) => {
      if (sessions.isRoot(id) && (from === 'person' || cause)) current(id).isMixed = true
    }),
    events.mailLogged.on((id, stamps) => sessions.isRoot(id) && unlessUnreadable(() => read(id, stamps))),
    events.replied.on((id, { text, calls }) => {
      if (!sessions.isRoot(id)) return
      const round = current(id)
      round.isMixed ||= round.questions.length === 0
      if (calls.length > 0) return
      round.closingText = text
      round.isNextMixed = sessions.hasPersonsInput(id)
    }),
    events.settled.on((id, how) => end(id, how?.kind === 'completed')),
    events.unloaded.on((id) => rounds.delete(id)),
  ]
  return () => undo.forEach((each) => each())
}
