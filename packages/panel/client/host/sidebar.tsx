import { type ComponentType, type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react'
import type { Source } from '../store.ts'
import { fill, type Observable, type Scope, sourceOf } from './context.ts'
import type { Dock } from './dock.ts'

const TAB = { id: '@dsh-muster/panel', kind: 'muster' }

interface Services {
  sidebarRightTabs: { register: (type: object) => () => void }
  sidebarRight: {
    /** The conversation on screen. On 0.1.5 this is a private method. */
    mounted?: Observable<string | undefined> | (() => unknown)
    /** Throws until the conversation on screen has its sidebar. */
    openTab: (kind: string) => void
    isExpanded: () => boolean
    toggleExpanded: () => void
  }
}

interface TabProps {
  sessionId: string
  useTabInfo: () => {
    sidebar: { fullscreen: boolean }
    tab: { visible: boolean; actions: { close: () => void } }
  }
}

interface Docked {
  dock: Dock
  conversation: Source<string | undefined>
  Panel: ComponentType
  Icon: ComponentType<{ size?: number }>
  /** For the list of what the sidebar can show. */
  description: () => string
}

/** A column for which the host's page makes room. */
function Beside({ children }: { children: ReactNode }) {
  // With `body:has()` in place of this class, Chromium restyles the whole page whenever it gains an element.
  useLayoutEffect(() => {
    document.body.classList.add('muster-beside')
    return () => document.body.classList.remove('muster-beside')
  }, [])
  return <div className="muster-column">{children}</div>
}

/** Gives the panel both of its places: a kind of tab in the host's right sidebar, and a column of its own. */
export function addPanel(ctx: Scope, { dock, conversation, Panel, Icon, description }: Docked): void {
  function Column() {
    const { ownColumn } = useSyncExternalStore(dock.place.subscribe, dock.place.get)
    const open = useSyncExternalStore(dock.open.subscribe, dock.open.get)
    return ownColumn && open ? (
      <Beside>
        <Panel />
      </Beside>
    ) : null
  }

  function TabBody({ sessionId, useTabInfo }: TabProps) {
    const { sidebar, tab } = useTabInfo()
    const [{ fullscreen }, { visible, actions }] = [sidebar, tab]
    useLayoutEffect(
      () => (visible ? dock.shows({ conversation: sessionId, fullscreen, close: actions.close }) : undefined),
      [visible, sessionId, fullscreen, actions],
    )
    return visible ? <Panel /> : null
  }

  const TabTitle = () => (
    <span className="muster-tab-title">
      <Icon size={14} />
      Muster
    </span>
  )

  fill(ctx, { name: 'shell.overlay', id: 'muster-panel', order: 0 }, Column)
  ctx.inject<Services>(['sidebarRight', 'sidebarRightTabs'], (scope) => {
    const { sidebarRight, sidebarRightTabs } = scope
    const { mounted } = sidebarRight
    const title = (): string => 'Muster'
    const guide = [{ id: TAB.kind, order: 90, title, description, icon: Icon }]
    scope.effect(() => sidebarRightTabs.register({ ...TAB, title, guide }))
    fill(scope, { name: 'sidebar.right.pane.tab', key: TAB.id }, TabBody)
    fill(scope, { name: 'sidebar.right.pane.tab.title', key: TAB.id }, TabTitle)
    scope.effect(() =>
      dock.use({
        conversation: typeof mounted === 'object' ? sourceOf(mounted, (id) => id) : conversation,
        openTab() {
          try {
            sidebarRight.openTab(TAB.kind)
          } catch {
            // The dock asks again.
          }
        },
        collapse() {
          if (sidebarRight.isExpanded()) sidebarRight.toggleExpanded()
        },
      }),
    )
  })
}
