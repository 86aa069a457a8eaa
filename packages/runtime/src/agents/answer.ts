import type { Said } from './schema.ts'

export interface Answer {
  text: string
  source: 'text' | 'reasoning'
}

export const saidOnly = (text: string): Said => ({ reports: [], crossed: [], text, reasoning: '' })

/** Its reports, its latest text, and what that replaced; failing all, its reasoning. */
export function answerOf({ reports, crossed, text, reasoning }: Said): Answer | undefined {
  const earlier = crossed
    .filter((each) => each !== text)
    .map((each) => `[Its answer before a message reached it]\n${each}`)
  const whole = [...new Set([...reports, text, ...earlier.reverse()])].filter(Boolean).join('\n\n')
  if (whole) return { text: whole, source: 'text' }
  return reasoning ? { text: reasoning, source: 'reasoning' } : undefined
}
