import { useState } from 'react'
import type { Review } from '../../../src/protocol.ts'
import type { Agent } from '../../present/agents.ts'
import { chosenOf, ticking } from '../../present/review.ts'
import { Form } from '../form.tsx'
import { Output } from '../output.tsx'
import { ActionButton, Problem } from '../parts.tsx'
import { type Action, useAction, useLanguage, useLive, useServices } from '../services.ts'
import { type Insisting, RefusalNotice } from './refusal.tsx'
import { SendBack } from './send-back.tsx'
import type { Reviewing } from './use-review.ts'

interface Props {
  agent: Agent
  reviewing: Reviewing
  review: Review
}

const unless = (isBarred: boolean, action: Action): Action =>
  isBarred ? { ...action, disabled: true, run: () => {} } : action

function Merging({ agent }: { agent: Agent }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  return (
    <div className="actions">
      <ActionButton action={action} work={() => page.call('stopMerge', { agent: agent.id })}>
        {words.changes.stop}
      </ActionButton>
      <span className="quiet">{words.changes.merging}</span>
      <Problem>{action.error}</Problem>
    </div>
  )
}

function Note({ reviewing: { done, isStale }, review, hint }: Omit<Props, 'agent'> & { hint?: string }) {
  const { words } = useLanguage()
  const check = done?.check && words.check.merges[done.check]
  const none = review.files.length === 0 && !isStale ? words.changes.none : undefined
  return (
    <div className="quiet" aria-live="polite">
      {[done && words.changes.done[done.deed](done.files), check, hint ?? (done ? '' : none)]
        .join(' ')
        .trim()}
      <Output text={done?.output} />
    </div>
  )
}

/** Merge, undo and discard. Each names the review that is on show, and the host does nothing if that is out of date. */
export function Decision({ agent, reviewing, review }: Props) {
  const { page } = useServices()
  const { words } = useLanguage()
  const { attempt, picks, setPicks, refused, isStale, isMerging } = reviewing
  const { stamp, undo, isLost } = review
  const above = useLive().snapshot.agents[agent.parent]
  const action = unless(isStale, useAction())
  /** The stamp of the review whose discarding is to be confirmed. */
  const [doomed, setDoomed] = useState<string>()
  /** Getting past one refusal can lead to the other. */
  const [insisted, setInsisted] = useState<Insisting>({})
  const { files, unsettled } = chosenOf(review.files, picks)
  const merging = unless(files.length === 0 || unsettled > 0, action)
  const hasWork = review.files.length > 0
  const hasLeftovers = agent.work !== 'discarded' && (isLost || (review.leftOut.length > 0 && !agent.work))

  function merge(how: Insisting): Promise<void> {
    setInsisted(how)
    return attempt('merge', () => page.call('merge', { agent: agent.id, stamp, files, ...how }))
  }

  const ofShown = (deed: 'undo' | 'discard', shown: string) => () =>
    attempt(deed, () => page.call(deed, { agent: agent.id, stamp: shown }))

  if (isMerging) return <Merging agent={agent} />
  if (doomed === stamp)
    return (
      <Form
        className="confirm"
        warning={words.changes.confirmDiscard(review.files.length)}
        submitLabel={words.changes.discard}
        submit={ofShown('discard', stamp)}
        close={() => setDoomed(undefined)}
      />
    )
  const unticked = hasWork && files.length === 0 ? words.changes.noneTicked : undefined
  return (
    <>
      {refused && (
        <RefusalNotice
          agent={agent}
          refused={refused}
          action={merging}
          merge={(how) => merge({ ...insisted, ...how })}
          untick={(paths) => setPicks(ticking(picks, paths, false))}
        />
      )}
      <div className="actions">
        {hasWork && (
          <ActionButton action={merging} variant="primary" work={() => merge({})}>
            <span className="name">{words.changes.merge(files.length, above?.name)}</span>
          </ActionButton>
        )}
        <SendBack agent={agent} />
        {undo && (
          <ActionButton action={action} work={ofShown('undo', undo.stamp)}>
            {undo.conflicts.length > 0 ? words.changes.undoAround : words.changes.undo}
          </ActionButton>
        )}
        {(hasWork || hasLeftovers) && (
          <ActionButton action={action} variant="ghost" work={async () => setDoomed(stamp)}>
            {words.changes.discard}…
          </ActionButton>
        )}
        <Problem>{action.error}</Problem>
      </div>
      <Note
        reviewing={reviewing}
        review={review}
        hint={unsettled > 0 ? words.changes.unsettled(unsettled, review.files.length > 1) : unticked}
      />
    </>
  )
}
