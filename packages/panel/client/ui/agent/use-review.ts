import { useState } from 'react'
import type { Done, Refused, Review, ReviewState } from '../../../src/protocol.ts'
import { Refusal } from '../../host.ts'
import { type Agent, isActive } from '../../present/agents.ts'
import { NO_PICKS, type Picks } from '../../present/review.ts'
import { type Loaded, useLoaded } from '../loaded.ts'
import { useLive, useServices } from '../services.ts'

type Deed = 'merge' | 'undo' | 'discard'

interface Outcome {
  done?: Done & { deed: Deed }
  refused?: Refused
  /** The stamps of the files that were on show when the host said that they had changed. */
  seen?: ReadonlySet<string>
}

export interface Reviewing extends Loaded<Review>, Outcome {
  isMerging: boolean
  picks: Picks
  setPicks: (picks: Picks) => void
  /** Notes how the call ends, and then reads the changes again. */
  attempt: (deed: Deed, call: () => Promise<Done>) => Promise<void>
}

const failureOf = ({ failure }: ReviewState, review: Review | undefined): Refused | undefined =>
  failure?.stamp === review?.stamp ? failure : undefined

/** A fenced worker's changes once it has ended, and what the person is doing about them. */
export function useReview(agent: Agent | undefined): Reviewing | undefined {
  const { page } = useServices()
  const id = agent?.id ?? ''
  const state = useLive().snapshot.reviews[id]
  const [picks, setPicks] = useState(NO_PICKS)
  const [attempts, setAttempts] = useState(0)
  const [outcome, setOutcome] = useState<Outcome & { since?: number }>({})
  const version =
    agent && state && !isActive(agent) ? `${agent.since} ${state.revision} ${attempts}` : undefined
  const loaded = useLoaded((signal) => page.call('changes', { agent: id }, signal), version)
  if (!agent || !state || version === undefined) return undefined
  const { since } = agent

  async function attempt(deed: Deed, call: () => Promise<Done>): Promise<void> {
    setOutcome({})
    try {
      setOutcome({ since, done: { ...(await call()), deed } })
      // What was left out on purpose stays so.
      setPicks(({ unticked }) => ({ unticked, sides: {} }))
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause
      const hasChanged = cause.phrase?.code === 'changed-since'
      const seen = hasChanged ? new Set(loaded.value?.files.map(({ stamp }) => stamp)) : undefined
      setOutcome({ since, refused: cause, seen })
    } finally {
      setAttempts((count) => count + 1)
    }
  }

  const { done, refused, seen } = outcome.since === since ? outcome : ({} as Outcome)
  return {
    ...loaded,
    // What was done here is no longer the news once anyone has done more.
    done: done?.revision === state.revision ? done : undefined,
    refused: refused ?? failureOf(state, loaded.value),
    seen,
    isMerging: state.isMerging,
    picks,
    setPicks,
    attempt,
  }
}
