import type { CheckEvidence } from '@dsh-muster/runtime/phrases'
import type { ReactNode } from 'react'
import type { Shown } from '../present/agents.ts'
import type { AtRest } from '../present/rooms.ts'
import { useLanguage } from './services.ts'

export type Glyph = Shown | AtRest

/** The status in whose colour a check's verdict is shown. */
export const VERDICT_TONES: Record<CheckEvidence['verdict'], Glyph> = {
  passed: 'done',
  failed: 'failed',
  'not started': 'failed',
  'not run': 'idle',
}

const drawn = (path: string): ReactNode => (
  <svg
    viewBox="0 0 12 12"
    fill="none"
    stroke="currentColor"
    strokeWidth="1.6"
    strokeLinecap="round"
    strokeLinejoin="round"
  >
    <path d={path} />
  </svg>
)

/** Each status has a shape of its own, so that none is told by colour alone. */
const GLYPHS: Record<Glyph, ReactNode> = {
  idle: drawn('M6 2.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7'),
  elsewhere: drawn('m3 9 6-6M4.5 3H9v4.5'),
  closed: drawn('M3 6h6'),
  queued: drawn('M2.5 3h7M2.5 6h7M2.5 9h4'),
  running: drawn('M6 1.8A4.2 4.2 0 1 1 1.8 6'),
  waiting: drawn('M5.5 2v4.5h4'),
  asks: drawn('M3.9 3.9a2.1 2.1 0 1 1 3.2 1.8C6.4 6.1 6 6.5 6 7.2M6 10.2v.1'),
  done: drawn('m2.3 6.4 2.5 2.5 4.9-5.6'),
  failed: drawn('m3 3 6 6M9 3 3 9'),
  paused: drawn('M4 2.5v7M8 2.5v7'),
  stopped: drawn('M3 3h6v6H3z'),
  interrupted: drawn('M6 2v5M6 10v.1'),
  unknown: drawn('M2.2 6h.1M6 6h.1M9.7 6h.1'),
}

export function StatusIcon({ shown }: { shown: Glyph }) {
  return (
    <span className="status-icon" data-status={shown} aria-hidden>
      {GLYPHS[shown]}
    </span>
  )
}

export function StatusWord({ shown }: { shown: Shown }) {
  return (
    <span className="status-word" data-status={shown}>
      {useLanguage().words.status[shown]}
    </span>
  )
}
