import { Tooltip } from '../host.ts'
import { FILTERS } from '../present/agents.ts'
import { isHeld } from '../present/rooms.ts'
import { Logo } from './parts.tsx'
import { useAgents, useLanguage, useLive, useRooms, useServices, useView } from './services.ts'
import { StatusIcon } from './status.tsx'

export const ENTRY_ID = 'muster-entry'

/** The sidebar's button. Its counts cover every conversation. */
export function Entry({ wide }: { wide: boolean }) {
  const { view } = useServices()
  const { open } = useView()
  const { words } = useLanguage()
  const { link } = useLive()
  const agents = useAgents()
  const working = agents.filter(FILTERS.working).length
  const attention = agents.filter(FILTERS.attention).length + useRooms().filter(isHeld).length
  const trouble = link === 'disconnected' ? words.disconnected : link === 'failed' && words.failed
  const facts = trouble
    ? [trouble]
    : [working > 0 && words.entry.working(working), attention > 0 && words.entry.attention(attention)]
  const label = ['Muster', ...facts].filter(Boolean).join(' · ')

  return (
    <Tooltip label={label} disabled={wide} delayMs={300}>
      <button
        type="button"
        id={ENTRY_ID}
        className="muster muster-entry"
        data-wide={wide}
        aria-label={label}
        aria-expanded={open}
        onClick={() => view.update({ open: !open })}
      >
        <Logo size={wide ? 16 : 18} />
        {wide && <span className="entry-name">Muster</span>}
        {trouble && (
          <span className="badge" data-status="unknown">
            {wide && link === 'disconnected' ? trouble : '?'}
          </span>
        )}
        {!trouble && working > 0 && (
          <span className="badge" data-status="running">
            {wide && <StatusIcon shown="running" />}
            {working}
          </span>
        )}
        {!trouble && attention > 0 && (
          <span className="badge" data-status="asks">
            {wide ? words.entry.attention(attention) : '!'}
          </span>
        )}
      </button>
    </Tooltip>
  )
}
