import { derived, type Source, type Store, store } from '../store.ts'

/** Below this width the host shows one column at a time. */
const NARROW_PX = 768
/** The host makes a conversation's sidebar as it draws that conversation, so a request can come too early. */
const ASK_AGAIN_MS = 50
const ASKS = 20
/** How long a page that is loading may take to show its conversation. */
const LOADING_MS = 3000

/** The host's right sidebar. Each conversation has its own. */
export interface Sidebar {
  /** The conversation whose sidebar is on screen. There is none beside a page such as Plugins. */
  conversation: Source<string | undefined>
  openTab: () => void
  collapse: () => void
}

/** The panel's tab in that sidebar, while it is in view. */
export interface Tab {
  conversation: string
  fullscreen: boolean
  close: () => void
}

/**
 * Keeps the panel in view exactly while `open` is set: as a tab of the host's sidebar, or else in a column of its own.
 * What the person does to the tab sets `open` in turn.
 */
export class Dock {
  readonly place = store({ ownColumn: true })
  readonly open: Source<boolean>
  readonly #view: Store<{ open: boolean }>
  readonly #tabs = new Set<Tab>()
  #sidebar: Sidebar | undefined
  #asking: ReturnType<typeof setTimeout> | undefined

  constructor(view: Store<{ open: boolean }>) {
    this.#view = view
    this.open = derived(view, ({ open }) => open)
  }

  use(sidebar: Sidebar): () => void {
    this.#sidebar = sidebar
    this.place.update({ ownColumn: false })
    const follow = (): void => this.#askIn(0)
    const stops = [this.open.subscribe(follow), sidebar.conversation.subscribe(follow)]
    this.#askIn(sidebar.conversation.get() === undefined ? LOADING_MS : 0)
    return () => {
      for (const stop of stops) stop()
      clearTimeout(this.#asking)
      this.#sidebar = undefined
      for (const tab of this.#tabs) tab.close()
      this.place.update({ ownColumn: true })
    }
  }

  /** A tab has come into view. Returns what to call when it leaves. */
  shows(tab: Tab): () => void {
    this.#tabs.add(tab)
    this.place.update({ ownColumn: false })
    this.#view.update({ open: true })
    return () => {
      this.#tabs.delete(tab)
      // A tab that is dragged to another pane leaves and comes back at once.
      queueMicrotask(() => this.#left(tab))
    }
  }

  /** Closes the panel if the chat cannot be seen beside it. */
  uncoverChat(): void {
    if (innerWidth >= NARROW_PX && ![...this.#tabs].some(({ fullscreen }) => fullscreen)) return
    this.#view.update({ open: false })
    for (const tab of this.#tabs) tab.close()
    this.#sidebar?.collapse()
  }

  #left(tab: Tab): void {
    if (!this.#sidebar) return
    // The panel goes along with the person. A tab left behind would open it again on their return.
    if (tab.conversation !== this.#sidebar.conversation.get()) tab.close()
    else if (this.#tabs.size === 0 && this.#asking === undefined) this.#view.update({ open: false })
  }

  #askIn(delay: number, asked = 0): void {
    clearTimeout(this.#asking)
    this.#asking = setTimeout(() => this.#ask(asked), delay)
  }

  #ask(asked: number): void {
    this.#asking = undefined
    const conversation = this.#sidebar?.conversation.get()
    if (!this.#view.get().open) {
      for (const tab of this.#tabs) tab.close()
      return this.place.update({ ownColumn: false })
    }
    if ([...this.#tabs].some((tab) => tab.conversation === conversation)) return
    // The host also keeps its sidebar shut when the window has no room for it.
    if (conversation === undefined || asked === ASKS) return this.place.update({ ownColumn: true })
    this.#askIn(ASK_AGAIN_MS, asked + 1)
    this.#sidebar?.openTab()
  }
}
