/** What an agent has said since its parent last heard how it ended. */
export interface Said {
  reports: string[]
  /** Answers that would have ended its work, had a message not come just then. */
  superseded: string[]
  text: string
  reasoning: string
}

export interface Answer {
  text: string
  source: 'text' | 'reasoning'
}

export const saidOnly = (text: string): Said => ({ reports: [], superseded: [], text, reasoning: '' })

/** Its reports, its latest text, and what that replaced; failing all, its reasoning. */
export function answerOf({ reports, superseded, text, reasoning }: Said): Answer | undefined {
  const earlier = superseded
    .filter((each) => each !== text)
    .map((each) => `[Its answer before a message reached it]\n${each}`)
  const whole = [...new Set([...reports, text, ...earlier.reverse()])].filter(Boolean).join('\n\n')
  if (whole) return { text: whole, source: 'text' }
  return reasoning ? { text: reasoning, source: 'reasoning' } : undefined
}
