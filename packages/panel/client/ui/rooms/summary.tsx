import { useState } from 'react'
import type { Member, RoomCard, Visit } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import { isHeld, memberStatus } from '../../present/rooms.ts'
import { jump } from '../agent/actions.tsx'
import { Meter } from '../agent/facts.tsx'
import { BudgetForm } from '../budget.tsx'
import { ActionButton, Problem } from '../parts.tsx'
import { useAction, useLanguage, useLive, useServices } from '../services.ts'
import { StatusIcon } from '../status.tsx'

export const visitOf = ({ session, id }: RoomCard): Visit => ({ session, room: id })

const TONES = { open: 'done', paused: 'paused', closing: 'waiting', closed: 'stopped' }

export function RoomState({ room }: { room: RoomCard }) {
  const { words } = useLanguage()
  return (
    <span className="status-word room-state" data-status={TONES[room.state]}>
      {isHeld(room) ? words.rooms.held : words.rooms.states[room.state]}
    </span>
  )
}

/** With `onPick`, each member but the viewer is a button. */
export function Members({ room, onPick }: { room: RoomCard; onPick?: (member: Member) => void }) {
  const { link } = useLive()
  const { words } = useLanguage()
  return (
    <span className="members">
      {room.members.map((member) => {
        const shown = memberStatus(member, link === 'live')
        const isViewer = member.id === room.session
        const title = [member.role, words.reason(member)].filter(Boolean).join(' · ')
        const Tag = onPick && !isViewer ? 'button' : 'span'
        return (
          <Tag
            key={member.id}
            className="member"
            title={title || undefined}
            onClick={isViewer ? undefined : () => onPick?.(member)}
          >
            <StatusIcon shown={shown} />
            <bdi className="name">{isViewer ? words.rooms.yours(member.name) : member.name}</bdi>{' '}
            <span className="quiet">{words.status[shown]}</span>
          </Tag>
        )
      })}
    </span>
  )
}

function GroupControls({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const [asking, setAsking] = useState<'budget' | 'close'>()
  const { state, tokens = 0, budget = 0 } = room
  const visit = visitOf(room)
  const stopAsking = () => setAsking(undefined)

  if (asking === 'budget') {
    return (
      <BudgetForm
        suggested={Math.max(budget, tokens) * 2}
        submitLabel={state === 'paused' ? words.rooms.resume : words.agent.setBudget}
        submit={(total) => page.call('resumeGroup', { visit, budget: total })}
        close={stopAsking}
      />
    )
  }
  if (asking === 'close') {
    return (
      <div className="actions">
        <p>{words.rooms.closeWarning}</p>
        <ActionButton action={action} variant="primary" work={() => page.call('closeGroup', { visit })}>
          {words.rooms.close}
        </ActionButton>
        <Button size="sm" autoFocus onClick={stopAsking}>
          {words.cancel}
        </Button>
        <Problem>{action.error}</Problem>
      </div>
    )
  }
  return (
    <div className="actions">
      <ActionButton
        action={action}
        variant={state === 'paused' ? 'primary' : 'outline'}
        work={async () => {
          if (state === 'open') await page.call('pauseGroup', { visit })
          else if (tokens < budget) await page.call('resumeGroup', { visit })
          else setAsking('budget')
        }}
      >
        {state === 'paused' ? words.rooms.resume : words.rooms.pause}
      </ActionButton>
      <ActionButton action={action} work={async () => setAsking('budget')}>
        {words.agent.moreBudget}
      </ActionButton>
      <ActionButton action={action} work={async () => setAsking('close')}>
        {words.rooms.close}…
      </ActionButton>
      <Problem>{action.error}</Problem>
    </div>
  )
}

export function RoomSummary({ room }: { room: RoomCard }) {
  const { page, view } = useServices()
  const { snapshot } = useLive()
  const { words } = useLanguage()
  const action = useAction()
  const { kind, state, reason, goal, stopWhen, tokens, budget, transcript } = room
  const pick = ({ id }: Member) =>
    snapshot.agents[id] ? view.update({ agent: id }) : action.run(jump(page, words, id))
  return (
    <div className="summary room-summary">
      <div>
        <p className="room-status">
          <span role="status">
            <RoomState room={room} /> {reason && <span className="doing">{words.reason(room)}</span>}
          </span>
          {tokens !== undefined && <Meter spent={tokens} budget={budget} />}
        </p>
        {isHeld(room) && <p className="quiet">{words.rooms.heldHelp}</p>}
        {goal && (
          <p className="goal" title={goal}>
            {goal}
          </p>
        )}
        {stopWhen && (
          <p className="goal quiet" title={stopWhen}>
            {words.rooms.stopWhen(stopWhen)}
          </p>
        )}
        {transcript && (
          <p className="quiet">
            {words.rooms.transcript} <code>{transcript}</code>
          </p>
        )}
      </div>
      <Members room={room} onPick={pick} />
      <Problem>{action.error}</Problem>
      {kind === 'group' && (state === 'open' || state === 'paused') && <GroupControls room={room} />}
    </div>
  )
}
