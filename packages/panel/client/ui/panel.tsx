import { type KeyboardEvent, useEffect, useRef } from 'react'
import { ENTRY_ID } from './entry.tsx'
import { IGNORE_REPEATS } from './repeats.ts'
import { useScreen } from './screens.tsx'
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

/** No control has the focus. The host's sidebar gives a lost focus to the pane around the panel. */
const isAdrift = (panel: HTMLElement | null): boolean => document.activeElement?.contains(panel) === true

function OpenPanel() {
  const { view } = useServices()
  const { id: screen, content, back } = useScreen()
  const panel = useRef<HTMLElement>(null)
  const lastFocused = useRef<Element>()
  const lastOpened = useRef(screen)

  // The focus follows the person in and out, but a reload leaves it to the chat.
  useEffect(() => {
    if (document.activeElement?.id === ENTRY_ID) panel.current?.focus({ preventScroll: true })
    return () => {
      if (document.activeElement === document.body) document.getElementById(ENTRY_ID)?.focus()
    }
  }, [])

  useEffect(() => {
    const left = lastOpened.current
    lastOpened.current = screen
    if (left === screen || !isAdrift(panel.current)) return
    const row = panel.current?.querySelector<HTMLElement>(`[data-row="${CSS.escape(left)}"]`)
    ;(row ?? panel.current)?.focus()
  }, [screen])

  // A control that has done its job, such as Stop, goes away and would take the focus with it.
  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (lastFocused.current?.isConnected === false && isAdrift(panel.current)) panel.current?.focus()
    })
    if (panel.current) observer.observe(panel.current, { childList: true, subtree: true })
    return () => observer.disconnect()
  }, [])

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return moveAmongRows(event)
    event.stopPropagation()
    // In a field, Esc only leaves the field.
    if ((event.target as Element).closest('form, input, select, textarea')) panel.current?.focus()
    else if (back) back()
    else view.update({ open: false })
  }

  return (
    <aside
      className="muster muster-panel"
      aria-label="Muster"
      ref={panel}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => (lastFocused.current = target)}
      {...IGNORE_REPEATS}
    >
      {content}
    </aside>
  )
}

export const Panel = () => (useView().open ? <OpenPanel /> : null)
