import { Tooltip } from '../host.ts'
import { FILTERS } from '../present/agents.ts'
import { NEEDS_LIST } from '../view.ts'
import { useNeeds } from './needs/use-needs.ts'
import { Logo } from './parts.tsx'
import { useAgents, useLanguage, useLive, useServices, useView } from './services.ts'
import { StatusIcon } from './status.tsx'

export const ENTRY_ID = 'muster-entry'

/** The sidebar's button, and beside it the mark that opens what needs the person. Both cover every conversation. */
export function Entry({ wide }: { wide: boolean }) {
  const { view } = useServices()
  const { open } = useView()
  const { words } = useLanguage()
  const { link } = useLive()
  const working = useAgents().filter(FILTERS.working).length
  const needs = useNeeds().length
  const trouble = link !== 'live' && link !== 'connecting' && words[link]
  const facts = trouble
    ? [trouble]
    : [working > 0 && words.entry.working(working), needs > 0 && words.entry.attention(needs)]
  const label = ['Muster', ...facts].filter(Boolean).join(' · ')

  return (
    <div className="muster muster-entry" data-wide={wide} data-open={open}>
      <Tooltip label={label} disabled={wide} delayMs={300}>
        <button
          type="button"
          id={ENTRY_ID}
          aria-label={label}
          aria-expanded={open}
          onClick={() => view.update({ open: !open })}
        >
          <Logo size={wide ? 16 : 18} />
          {wide && <span className="entry-name">Muster</span>}
          {trouble && (
            <span className="badge" data-status="unknown">
              {wide && link !== 'failed' ? trouble : '?'}
            </span>
          )}
          {!trouble && working > 0 && (
            <span className="badge" data-status="running">
              {wide && <StatusIcon shown="running" />}
              {working}
            </span>
          )}
        </button>
      </Tooltip>
      {!trouble && needs > 0 && (
        <button
          type="button"
          className="badge"
          data-status="asks"
          aria-label={words.entry.show(needs)}
          onClick={() => view.update(NEEDS_LIST)}
        >
          {wide ? words.entry.attention(needs) : needs}
        </button>
      )}
    </div>
  )
}
