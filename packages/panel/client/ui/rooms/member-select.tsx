import type { SelectHTMLAttributes } from 'react'
import type { RoomCard } from '../../../src/protocol.ts'
import { useLanguage } from '../services.ts'

interface Props extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'onChange'> {
  label: string
  room: RoomCard
  /** The id of a member that cannot be chosen. */
  except?: string
  /** The words for choosing no member. Without, that cannot be chosen. */
  nobody?: string
  onPick: (id: string | undefined) => void
}

export function MemberSelect({ label, room, except, nobody, onPick, value = '', ...rest }: Props) {
  const { words } = useLanguage()
  const members = room.members.filter(({ id }) => id !== except)
  const leaver = room.leavers.find(({ id }) => id === value)
  // Without an option of its own, the choice would show as the first: everyone, or another member.
  const hasLeft = value !== '' && !members.some(({ id }) => id === value)
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ target }) => onPick(target.value || undefined)}
      {...rest}
    >
      {nobody !== undefined && <option value="">{nobody}</option>}
      {hasLeft && (
        <option value={value} disabled>
          {leaver ? words.rooms.former(leaver.name) : words.rooms.left}
        </option>
      )}
      {members.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  )
}
