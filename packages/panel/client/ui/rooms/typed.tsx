import type { InputHTMLAttributes } from 'react'
import type { RoomCard } from '../../../src/protocol.ts'
import { type Draft, roomDraftKey, unsentIn } from '../../drafts.ts'
import { Button, Input } from '../../host.ts'
import { CopyButton } from '../export.tsx'
import { useDraft, useLanguage, useServices, useSource, useTyped } from '../services.ts'

export interface Typed extends Draft {
  setText: (text: string) => void
  choose: (choice: Omit<Draft, 'text'>) => void
  /** Empties the field, unless the person has typed on since it was sent. */
  sent: () => void
}

/** A field, with the choices that go with its text. */
export function useField(key: string): Typed {
  const { drafts } = useServices()
  const [text, setText] = useTyped(key)
  const draft = useDraft(key)
  return {
    ...draft,
    setText,
    choose: (choice) => drafts.update({ [key]: { ...draft, ...choice } }),
    sent: () => drafts.get()[key]?.text === text && setText(''),
  }
}

export const useRoomField = (room: RoomCard, field: string): Typed => useField(roomDraftKey(room, field))

interface FieldProps extends Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'className' | 'placeholder' | 'autoFocus'
> {
  label: string
  typed: Typed
}

export function Field({ label, typed, placeholder = label, className = 'wide', ...rest }: FieldProps) {
  return (
    <Input
      className={`field ${className}`}
      aria-label={label}
      placeholder={placeholder}
      value={typed.text}
      onChange={({ target }) => typed.setText(target.value)}
      {...rest}
    />
  )
}

/** What was typed in those of a conversation's rooms for which `isOver` holds, since it has no field any more. */
export function Unsent({ session, isOver }: { session: string; isOver: (room: string) => boolean }) {
  const { drafts } = useServices()
  const { words } = useLanguage()
  const unsent = unsentIn(useSource(drafts), session).filter(({ room }) => isOver(room))
  if (unsent.length === 0) return null
  return (
    <div className="unsent" data-status="paused">
      {unsent.map(({ room, name, keys, text }) => (
        <section key={room} className="message" aria-label={words.rooms.unsent(name)}>
          <header>
            <span className="name">{words.rooms.unsent(name)}</span>
            <CopyButton label={words.copy} text={() => text} />
            <Button
              size="sm"
              onClick={() => drafts.update(Object.fromEntries(keys.map((key) => [key, undefined])))}
            >
              {words.rooms.discard}
            </Button>
          </header>
          <p>{text}</p>
        </section>
      ))}
    </div>
  )
}
