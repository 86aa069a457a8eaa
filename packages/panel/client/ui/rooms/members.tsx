import { useState } from 'react'
import type { Member, RoomCard } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import { whyNotDone } from '../../present/agents.ts'
import { memberStatus, visitOf } from '../../present/rooms.ts'
import { useLanguage, useLive, useServices } from '../services.ts'
import { type Glyph, StatusIcon } from '../status.tsx'
import { Form } from '../form.tsx'
import { Field, useRoomField } from './typed.tsx'

function useStanding(member: Member): { glyph: Glyph; word: string } {
  const { link } = useLive()
  const { words } = useLanguage()
  const why = whyNotDone(member)
  if (why === 'not begun') return { glyph: 'idle', word: words.members.notBegun }
  if (why === 'tasks left') return { glyph: 'idle', word: words.agent.tasksLeft(member.tasksLeft) }
  const glyph = memberStatus(member, link === 'live')
  return { glyph, word: words.status[glyph] }
}

interface Props {
  room: RoomCard
  member: Member
}

function Name({ room, member: { id, name } }: Props) {
  const { words } = useLanguage()
  return <bdi className="name">{id === room.session ? words.rooms.yours(name) : name}</bdi>
}

function Chip({ room, member, onPick }: Props & { onPick?: (member: Member) => void }) {
  const { words } = useLanguage()
  const { glyph, word } = useStanding(member)
  const title = [member.role, words.reason(member)].filter(Boolean).join(' · ')
  const pick = member.id === room.session ? undefined : onPick
  const Tag = pick ? 'button' : 'span'
  return (
    <Tag className="member" title={title || undefined} onClick={() => pick?.(member)}>
      <StatusIcon shown={glyph} />
      <Name room={room} member={member} /> <span className="quiet">{word}</span>
    </Tag>
  )
}

/** With `onPick`, each member but the viewer is a button. */
export function MemberChips({ room, onPick }: { room: RoomCard; onPick?: (member: Member) => void }) {
  return (
    <span className="members">
      {room.members.map((member) => (
        <Chip key={member.id} room={room} member={member} onPick={onPick} />
      ))}
    </span>
  )
}

function MemberRow({ room, member }: Props) {
  const { page } = useServices()
  const { words } = useLanguage()
  const { glyph, word } = useStanding(member)
  const [isAsking, setAsking] = useState(false)
  const visit = visitOf(room)
  const exit =
    member.id === room.session
      ? room.actions.includes('leave') && {
          submitLabel: words.members.leave,
          warning: words.members.leaveWarning,
          submit: () => page.call('leaveRoom', { visit }),
        }
      : member.mayRemove && {
          submitLabel: words.members.remove,
          warning: words.members.removeWarnings[room.kind],
          submit: () => page.call('removeMember', { visit, member: member.id }),
        }
  return (
    <li className="room-row" aria-label={member.name}>
      <StatusIcon shown={glyph} />
      <div>
        <p className="row-title">
          <Name room={room} member={member} />
        </p>
        <p className="dotted">
          <span className="status-word" data-status={glyph}>
            {word}
          </span>
          {member.role && member.id !== room.session && <span>{member.role}</span>}
        </p>
      </div>
      {exit &&
        (isAsking ? (
          <Form className="confirm" close={() => setAsking(false)} {...exit} />
        ) : (
          <div className="actions">
            <Button size="sm" onClick={() => setAsking(true)}>
              {exit.submitLabel}…
            </Button>
          </div>
        ))}
    </li>
  )
}

function NewMember({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const [name, role] = [useRoomField(room, 'member'), useRoomField(room, 'role')]

  async function add(): Promise<void> {
    // Without the choice, a role's file decides.
    const workspace = name.ownCopy ? 'own' : undefined
    await page.call('addMember', {
      visit: visitOf(room),
      member: { name: name.text, role: role.text, workspace },
    })
    name.sent()
    role.sent()
  }

  return (
    <Form
      className="footer"
      submitLabel={words.tasks.add}
      submit={add}
      isIncomplete={!name.text.trim() || !role.text.trim()}
    >
      <Field className="narrow" label={words.members.name} typed={name} />
      <Field label={words.members.role} placeholder={words.members.roleHint} typed={role} />
      <label className="quiet">
        <input
          type="checkbox"
          checked={name.ownCopy === true}
          onChange={({ target }) => name.choose({ ownCopy: target.checked })}
        />
        {words.members.ownCopy}
      </label>
    </Form>
  )
}

export function Members({ room }: { room: RoomCard }) {
  return (
    <>
      <ul className="scroll room-rows">
        {room.members.map((member) => (
          <MemberRow key={member.id} room={room} member={member} />
        ))}
      </ul>
      {room.actions.includes('addMember') && <NewMember room={room} />}
    </>
  )
}
