// The one table of what Muster says. It imports nothing of the host's, so the page can use its types.
export type { PANEL_ERRORS, Refusal } from './errors.ts'
export { type PhraseOf, type Translation, wordWith } from './phrase.ts'
export { type Reason, type REASONS, wordReason } from './reasons.ts'
export { type TIMELINE, type TimelineLine, wordTimeline } from './timeline.ts'
export type { CheckEvidence, MergeVerdict } from './checks.ts'
