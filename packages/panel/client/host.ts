// The only file that knows the API of the host's page: its services, slots and primitives.
import type { ComponentType } from 'react'
import { type Calls, CHANNEL } from '../src/protocol.ts'
import { derived, type Source } from './store.ts'

export {
  Button,
  CodeBlock,
  IconCheckOutline16 as CheckIcon,
  IconChevronLeftOutline14 as BackIcon,
  IconCloseOutline16 as CloseIcon,
  IconCopyOutline16 as CopyIcon,
  IconDownloadOutline16 as DownloadIcon,
  IconRightUpOutline14 as JumpIcon,
  IconSendOutline14 as SendIcon,
  IconWarningOutline16 as WarningIcon,
  Input,
  Tooltip,
  writeClipboard,
} from '@deepseek-ai/dsh-client-ui-primitives'

interface Observable<T> {
  getSnapshot: () => T
  subscribe: (listener: () => void) => () => void
}

type Answer = { value: unknown } | { error: { code: string; message: string } }

export interface ClientContext {
  effect: (setup: () => () => void) => void
  slots: {
    inject: (slot: string, register: () => unknown) => void
    register: <Props>(
      entry: { name: string; id: string; order: number },
      view: ComponentType<Props>,
    ) => unknown
  }
  locale: Observable<{ active: string }>
  sessions: {
    list: Observable<{ current: string | undefined; byId: Record<string, { displayTitle: string }> }>
    open: (id: string) => void
    refreshSubagents: (parent: string) => Promise<void>
  }
  connection: {
    hostDescription: Observable<unknown>
    rpc: {
      call: (
        channel: string,
        method: string,
        payload: unknown,
        signal?: AbortSignal,
      ) => Promise<{ ok: true; value: Answer } | { ok: false; error: { message: string } }>
    }
  }
}

export const inject = ['slots', 'locale', 'sessions', 'connection']

/** Muster answered, and said no. Any other error means that no answer came. */
export class Refusal extends Error {}

export interface Page {
  language: Source<string>
  /** The conversation that is open in the chat. */
  conversation: Source<string | undefined>
  conversations: Source<Record<string, { displayTitle: string }>>
  connected: Source<boolean>
  call: <Name extends keyof Calls>(
    method: Name,
    payload: Parameters<Calls[Name]>[0],
    signal?: AbortSignal,
  ) => Promise<ReturnType<Calls[Name]>>
  /** Shows a conversation in the chat. A child is reached through its parent. */
  open: (id: string, parent?: string) => Promise<void>
  /** Runs `setup` now, and what it returns when the package is unloaded. */
  keep: (setup: () => () => void) => void
  addStyles: (css: string) => void
  addToSidebar: (view: ComponentType<{ wide: boolean }>) => void
  addOverlay: (view: ComponentType) => void
}

/** The host lays out its columns within this element, so narrowing it leaves the whole chat in view. */
const DOCK = 'body:has(.muster-panel) #root { margin-right: var(--muster-width) }'

const sourceOf = <T, Part>(observable: Observable<T>, pick: (value: T) => Part): Source<Part> =>
  derived(
    { get: () => observable.getSnapshot(), subscribe: (listener) => observable.subscribe(listener) },
    pick,
  )

export function pageOf(ctx: ClientContext): Page {
  const { slots, sessions, connection } = ctx
  const fill = <Props>(name: string, view: ComponentType<Props>): void =>
    slots.inject(name, () => slots.register({ name, id: 'muster', order: 0 }, view))

  return {
    language: sourceOf(ctx.locale, ({ active }) => active),
    conversation: sourceOf(sessions.list, ({ current }) => current),
    conversations: sourceOf(sessions.list, ({ byId }) => byId),
    connected: sourceOf(connection.hostDescription, Boolean),
    async call(method, payload, signal) {
      const result = await connection.rpc.call(CHANNEL, method, payload, signal)
      if (!result.ok) throw new Refusal(result.error.message)
      if (!('error' in result.value)) return result.value.value as ReturnType<Calls[typeof method]>
      const { code, message } = result.value.error
      throw code === 'unloaded' ? new Error(message) : new Refusal(message)
    },
    async open(id, parent) {
      if (parent !== undefined) await sessions.refreshSubagents(parent)
      sessions.open(id)
    },
    keep: (setup) => ctx.effect(setup),
    addStyles: (css) =>
      ctx.effect(() => {
        const style = Object.assign(document.createElement('style'), { textContent: css + DOCK })
        document.head.append(style)
        return () => style.remove()
      }),
    addToSidebar: (view) => fill('sidebar.footer.action', view),
    addOverlay: (view) => fill('shell.overlay', view),
  }
}
