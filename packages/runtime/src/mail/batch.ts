import type { Letter } from './letter.ts'

const NOTICE_CHARS_PER_STEP = 8000
const MESSAGE_CHARS_PER_STEP = 64_000

/** Kept free for the line that says more follows. */
const TRAILER_CHARS = 200

/**
 * The letters that enter one step, in the order sent. Notices and the rest each have an allowance,
 * so that neither delays the other; a first letter always fits.
 */
export function nextBatch<Sized extends Pick<Letter, 'kind' | 'chars'>>(letters: Sized[]): Sized[] {
  const notices = { left: NOTICE_CHARS_PER_STEP - TRAILER_CHARS, empty: true }
  const messages = { left: MESSAGE_CHARS_PER_STEP, empty: true }
  return letters.filter(({ kind, chars }) => {
    const lane = kind === 'notice' || kind === 'alert' ? notices : messages
    lane.left -= chars + 1
    const fits = lane.empty || lane.left >= 0
    lane.empty = false
    return fits
  })
}
