import type { SelectHTMLAttributes } from 'react'
import type { Member } from '../../../src/protocol.ts'
import { useLanguage } from '../services.ts'

interface Props extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'onChange'> {
  label: string
  members: Member[]
  /** The words for choosing no member. Without, that cannot be chosen. */
  nobody?: string
  onPick: (id: string | undefined) => void
}

export function MemberSelect({ label, members, nobody, onPick, value = '', ...rest }: Props) {
  const { words } = useLanguage()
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
          {words.rooms.left}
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
