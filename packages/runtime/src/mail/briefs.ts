import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { clip, frame } from '../text.ts'
import { BRIEF, MUSTER } from './letter.ts'
import type { Mail } from './mail.ts'

const BRIEF_CHARS = 2500

type Briefer = (id: string) => string | undefined

/** Tells a conversation, once after each compaction, what its summary may have left out. */
export class Briefs {
  readonly #briefers = new Map<string, { briefer: Briefer; maxChars: number }>()

  constructor(ledger: Ledger, mail: Mail, host: Host) {
    host.events.compacted.on((recipient) => {
      for (const [topic, { briefer, maxChars }] of this.#briefers) {
        const text = briefer(recipient)
        if (!text) continue
        const body = frame('muster-brief', { about: topic }, clip(text, maxChars))
        const summary = `Reminder after compaction: ${topic}`
        ledger.record(() =>
          mail.post({
            recipient,
            sender: MUSTER,
            kind: 'notice',
            key: BRIEF + topic,
            wake: false,
            summary,
            body,
          }),
        )
      }
    })
  }

  add(topic: string, briefer: Briefer, maxChars = BRIEF_CHARS): () => void {
    this.#briefers.set(topic, { briefer, maxChars })
    return () => {
      if (this.#briefers.get(topic)?.briefer === briefer) this.#briefers.delete(topic)
    }
  }
}
