import { createContext, useContext, useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import type { RoomCard } from '../../src/protocol.ts'
import type { Draft, Drafts } from '../drafts.ts'
import { type Page, Refusal } from '../host.ts'
import type { Dock } from '../host/dock.ts'
import type { Live, LiveState } from '../live.ts'
import { type Agent, present } from '../present/agents.ts'
import { type Format, formatIn } from '../present/format.ts'
import type { Source, Store } from '../store.ts'
import type { View } from '../view.ts'
import { en, type Words, zh } from '../words/index.ts'

export interface Services {
  page: Page
  view: Store<View>
  live: Live
  drafts: Store<Drafts>
  dock: Dock
}

export const Services = createContext<Services | undefined>(undefined)

export function useServices(): Services {
  const services = useContext(Services)
  if (!services) throw new Error('Rendered outside the panel')
  return services
}

export const useSource = <T>({ subscribe, get }: Source<T>): T => useSyncExternalStore(subscribe, get)

export const useView = (): View => useSource(useServices().view)

export const useLive = (): LiveState => useSource(useServices().live.state)

export const useDraft = (key: string): Draft => useSource(useServices().drafts)[key] ?? { text: '' }

/** The text of a field, in place of `useState`, which would lose it with the screen. */
export function useTyped(key: string): [text: string, setText: (text: string) => void] {
  const { drafts } = useServices()
  return [useDraft(key).text, (text) => drafts.update({ [key]: { ...drafts.get()[key], text } })]
}

const ENGLISH = { words: en, format: formatIn(en) }
const CHINESE = { words: zh, format: formatIn(zh) }

export const languageOf = (id: string): { words: Words; format: Format } => (id === 'zh' ? CHINESE : ENGLISH)

export const useLanguage = () => languageOf(useSource(useServices().page.language))

export function useAgents(): Agent[] {
  const { link, snapshot } = useLive()
  const { dismissed } = useView()
  return useMemo(
    () => Object.values(snapshot.agents).map((card) => present(card, link === 'live', dismissed)),
    [snapshot.agents, link, dismissed],
  )
}

/** The conversation in the chat; if that is an agent's, the one at the top of its tree. */
export function useRoot(): string | undefined {
  const open = useSource(useServices().page.conversation)
  return useLive().snapshot.agents[open ?? '']?.root ?? open
}

export function useRooms(): RoomCard[] {
  const root = useRoot()
  return Object.values(useLive().snapshot.rooms).filter(({ session }) => session === root)
}

/** The host's clock. It ticks on the page alone, and stands still while the link is down. */
export function useNow(): number {
  const { skew, lostAt } = useLive()
  const [, setTick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000)
    return () => clearInterval(timer)
  }, [])
  return lostAt ?? Date.now() + skew
}

export const whyFailed = (cause: unknown, words: Words): string =>
  cause instanceof Refusal ? words.refusal(cause) : words.noAnswer

export interface Action {
  /** An earlier run is under way, or the link is down. */
  disabled: boolean
  error: string | undefined
  run: (work: () => Promise<unknown>) => void
}

/** Something that a person does, and why it failed if it did. */
export function useAction(): Action {
  const { words } = useLanguage()
  const { link } = useLive()
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: string }>({})
  const disabled = busy === true || link !== 'live'
  return {
    disabled,
    error,
    run(work) {
      if (disabled) return
      setState({ busy: true })
      work().then(
        () => setState({}),
        (cause: unknown) => setState({ error: whyFailed(cause, words) }),
      )
    },
  }
}
