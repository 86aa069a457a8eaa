import { type KeyboardEvent, useEffect, useRef } from 'react'
import { AgentScreen } from './agent/screen.tsx'
import { AgentsScreen } from './agents/screen.tsx'
import { ENTRY_ID } from './entry.tsx'
import { useServices, useView } from './services.ts'

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

function moveAmongRows(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key]
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-row]')]
  const index = rows.indexOf(event.target as HTMLElement)
  if (!step || (index < 0 && event.target !== event.currentTarget)) return
  event.preventDefault()
  rows[index + step]?.focus()
}

function OpenPanel() {
  const { view } = useServices()
  const { agent } = useView()
  const panel = useRef<HTMLElement>(null)
  const lastOpened = useRef(agent)

  // The focus follows the person in and out, but a reload leaves it to the chat.
  useEffect(() => {
    if (document.activeElement?.id === ENTRY_ID) panel.current?.focus()
    return () => {
      if (document.activeElement === document.body) document.getElementById(ENTRY_ID)?.focus()
    }
  }, [])

  useEffect(() => {
    const left = lastOpened.current
    lastOpened.current = agent
    if (left === agent || ![document.body, panel.current].includes(document.activeElement as HTMLElement))
      return
    const row = panel.current?.querySelector<HTMLElement>(`[data-row="${CSS.escape(left ?? '')}"]`)
    ;(row ?? panel.current)?.focus()
  }, [agent])

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return moveAmongRows(event)
    event.stopPropagation()
    view.update(agent === undefined ? { open: false } : { agent: undefined })
  }

  return (
    <aside
      className="muster muster-panel"
      aria-label="Muster"
      ref={panel}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {agent === undefined ? <AgentsScreen /> : <AgentScreen key={agent} id={agent} />}
    </aside>
  )
}

export const Panel = () => (useView().open ? <OpenPanel /> : null)
