import { useState } from 'react'
import type { Openings } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import { Section } from '../parts.tsx'
import { useLanguage, useServices } from '../services.ts'
import { Form } from '../form.tsx'
import { Field, useField } from './typed.tsx'

interface Props {
  session: string
  openings: Openings
}

function Joinable({ session, id, name }: { session: string; id: string; name: string }) {
  const { page, view } = useServices()
  const { words } = useLanguage()
  const as = useField(`join ${session} ${id}`)
  const [isAsking, setAsking] = useState(as.text !== '')

  async function join(): Promise<void> {
    view.update({
      room: await page.call('joinRoom', { visit: { session, room: id }, as: as.text.trim() || undefined }),
    })
  }

  function close(): void {
    as.setText('')
    setAsking(false)
  }

  return (
    <li className="joinable" aria-label={name}>
      <bdi className="name">{name}</bdi>
      {isAsking ? (
        <Form className="confirm" submitLabel={words.rooms.join} submit={join} close={close}>
          <Field autoFocus={as.text === ''} label={words.rooms.as} typed={as} />
        </Form>
      ) : (
        <Button size="sm" variant="outline" onClick={() => setAsking(true)}>
          {words.rooms.join}…
        </Button>
      )}
    </li>
  )
}

export function OtherRooms({ session, openings: { joinable } }: Props) {
  const { words } = useLanguage()
  if (joinable.length === 0) return null
  return (
    <Section title={words.rooms.others}>
      <ul>
        {joinable.map((room) => (
          <Joinable key={room.id} session={session} {...room} />
        ))}
      </ul>
    </Section>
  )
}

export function NewRoom({ session, openings: { kinds, whyNotCreate } }: Props) {
  const { page, view } = useServices()
  const { words } = useLanguage()
  const [name, as] = [useField(`new room ${session}`), useField(`new room as ${session}`)]

  async function create(): Promise<void> {
    const room = await page.call('createRoom', { session, name: name.text, as: as.text.trim() || undefined })
    name.sent()
    as.sent()
    view.update({ room })
  }

  if (!kinds.includes('team')) return null
  if (whyNotCreate) return <p className="form footer quiet">{words.refusal(whyNotCreate)}</p>
  return (
    <Form
      className="footer"
      submitLabel={words.rooms.create}
      submit={create}
      isIncomplete={!name.text.trim()}
    >
      <Field className="wide first" label={words.rooms.name} typed={name} />
      <Field label={words.rooms.as} typed={as} />
    </Form>
  )
}
