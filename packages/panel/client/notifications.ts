import type { Page } from './host.ts'
import type { Live } from './live.ts'
import { listed, type News, NewsFinder, type Standing } from './present/needs.ts'
import { derived, type Store } from './store.ts'
import { NEEDS_LIST, type View } from './view.ts'
import { en, zh } from './words/index.ts'

const LOCK = 'dsh-muster.notifications'
/** What comes together is told together, and what is over within this time is not told. */
const GATHER_MS = 1500
const MAX_LINES = 4

/** A browser has both only for a page on localhost or HTTPS. */
export const canNotify = (): boolean => 'Notification' in window && 'locks' in navigator

export const isNotifying = ({ notify }: View): boolean =>
  notify && canNotify() && Notification.permission === 'granted'

interface Parts {
  page: Page
  view: Store<View>
  live: Live
}

function show({ page, view }: Parts, { needs, ended }: News): void {
  const words = page.language.get() === 'zh' ? zh : en
  const titleOf = (root: string) => page.conversations.get()[root]?.displayTitle ?? words.agents.untitled
  const lines = [
    ...needs.map((need) => {
      const name = (need.agent ?? need.room)?.name
      return [words.needs.kinds[need.kind], name, titleOf(need.root)].filter(Boolean).join(' · ')
    }),
    ...ended.map((root) => `${words.needs.ended} · ${titleOf(root)}`),
  ]
  if (lines.length === 0) return
  const more = lines.length > MAX_LINES ? [words.needs.more(lines.length - MAX_LINES)] : []
  const title = `Muster · ${needs.length > 0 ? words.entry.attention(needs.length) : words.needs.ended}`
  const notification = new Notification(title, { body: [...lines.slice(0, MAX_LINES), ...more].join('\n') })
  notification.addEventListener('click', () => {
    window.focus()
    view.update(needs.length > 0 ? NEEDS_LIST : { open: true, tab: 'agents', scope: 'all', agent: undefined })
    notification.close()
  })
}

/** Tells of what happens from the host's next answer on, until `signal` aborts. */
function tell(parts: Parts, signal: AbortSignal): Promise<void> {
  const { view, live } = parts
  let finder: NewsFinder | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function standing(): Standing {
    const { needs, working } = live.state.get().snapshot
    return { needs: listed(needs, view.get().dismissed), working: Object.keys(working) }
  }

  const unsubscribe = live.state.subscribe(() => {
    const { link, snapshot } = live.state.get()
    if (link !== 'live') return
    const found = (finder ??= new NewsFinder(standing()))
    found.sawWork(Object.keys(snapshot.working))
    timer ??= setTimeout(() => {
      timer = undefined
      show(parts, found.take(standing()))
    }, GATHER_MS)
  })
  live.watchWhileHidden(true)
  return new Promise((resolve) =>
    signal.addEventListener('abort', () => {
      unsubscribe()
      clearTimeout(timer)
      live.watchWhileHidden(false)
      resolve()
    }),
  )
}

/** Of all tabs, the one that holds a lock watches and notifies. The browser passes the lock on when that tab closes. */
export function keepNotifying(parts: Parts): () => void {
  const wanted = derived(parts.view, isNotifying)
  let turn: AbortController | undefined

  function follow(): void {
    turn?.abort()
    if (!wanted.get()) return
    const { signal } = (turn = new AbortController())
    navigator.locks
      .request(LOCK, { signal }, () => (signal.aborted ? undefined : tell(parts, signal)))
      .catch((error: unknown) => signal.aborted || reportError(error))
  }

  const unsubscribe = wanted.subscribe(follow)
  follow()
  return () => {
    unsubscribe()
    turn?.abort()
  }
}
