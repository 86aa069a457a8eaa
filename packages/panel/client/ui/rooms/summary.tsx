import { useState } from 'react'
import type { Member, RoomAction, RoomCard } from '../../../src/protocol.ts'
import { isHeld, visitOf } from '../../present/rooms.ts'
import { BudgetForm } from '../budget.tsx'
import { Form } from '../form.tsx'
import { useGo } from '../go.ts'
import { Meter } from '../meter.tsx'
import { ActionButton, Problem } from '../parts.tsx'
import { useAction, useLanguage, useLive, useServices } from '../services.ts'
import { MemberChips } from './members.tsx'

const TONES = { open: 'done', paused: 'paused', closing: 'waiting', closed: 'stopped' }

export function RoomState({ room }: { room: RoomCard }) {
  const { words } = useLanguage()
  return (
    <span className="status-word room-state" data-status={TONES[room.state]}>
      {isHeld(room) ? words.rooms.held : words.rooms.states[room.state]}
    </span>
  )
}

function GroupControls({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const { state, tokens = 0, budget = 0 } = room
  const [asking, setAsking] = useState<{ about: 'budget' | 'close'; state: RoomCard['state'] }>()
  const visit = visitOf(room)
  const may = (what: RoomAction): boolean => room.actions.includes(what)
  const ask = (about: 'budget' | 'close') => async () => setAsking({ about, state })
  const stopAsking = () => setAsking(undefined)
  // A form that was opened to set a budget must not come to resume a room that was paused meanwhile.
  if (asking?.about === 'budget' && asking.state !== state) stopAsking()

  if (asking?.about === 'budget') {
    return (
      <BudgetForm
        draftKey={`budget of ${room.id}`}
        suggested={Math.max(budget, tokens) * 2}
        submitLabel={state === 'paused' ? words.rooms.resume : words.agent.setBudget}
        submit={(total) => page.call('resumeGroup', { visit, budget: total })}
        close={stopAsking}
      />
    )
  }
  if (asking) {
    return (
      <Form
        className="confirm"
        warning={words.rooms.closeWarning}
        submitLabel={words.rooms.close}
        submit={() => page.call('closeGroup', { visit })}
        close={stopAsking}
      />
    )
  }
  const resume = tokens < budget ? () => page.call('resumeGroup', { visit }) : ask('budget')
  return (
    <div className="actions">
      {(may('pause') || may('resume')) && (
        <ActionButton
          action={action}
          variant={may('resume') ? 'primary' : 'outline'}
          work={may('resume') ? resume : () => page.call('pauseGroup', { visit })}
        >
          {may('resume') ? words.rooms.resume : words.rooms.pause}
        </ActionButton>
      )}
      {may('budget') && (
        <ActionButton action={action} work={ask('budget')}>
          {words.agent.moreBudget}
        </ActionButton>
      )}
      <ActionButton action={action} work={ask('close')}>
        {words.rooms.close}…
      </ActionButton>
      <Problem>{action.error}</Problem>
    </div>
  )
}

/** Its state and its controls stay in view. The rest scrolls, however long the goal and however many the members. */
export function RoomSummary({ room }: { room: RoomCard }) {
  const { view } = useServices()
  const go = useGo()
  const { snapshot } = useLive()
  const { words } = useLanguage()
  const action = useAction()
  const { state, reason, goal, stopWhen, tokens, budget } = room
  const pick = ({ id }: Member) =>
    snapshot.agents[id] ? view.update({ agent: id }) : action.run(() => go.toChat(id))
  return (
    <div className="summary room-summary">
      <p className="room-status">
        <span role="status">
          <RoomState room={room} /> {reason && <span className="doing">{words.reason(room)}</span>}
        </span>
        {tokens !== undefined && <Meter spent={tokens} budget={budget} />}
      </p>
      <div className="room-about">
        {isHeld(room) && <p className="quiet">{words.rooms.heldHelp}</p>}
        {goal && (
          <div>
            <p className="goal" title={goal}>
              {goal}
            </p>
            <p className="goal quiet" title={stopWhen}>
              {stopWhen && words.rooms.stopWhen(stopWhen)}
            </p>
          </div>
        )}
        <MemberChips room={room} onPick={pick} />
      </div>
      <Problem>{action.error}</Problem>
      {room.actions.includes('close') && <GroupControls room={room} />}
      {state !== 'closed' && room.actions.length === 0 && <p className="quiet">{words.agent.elsewhere}</p>}
    </div>
  )
}
