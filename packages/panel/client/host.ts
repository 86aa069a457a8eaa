// Only this file and host/ know the API of the host's page: its services, slots and primitives.
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { Refusal as Phrase } from '@dsh-muster/runtime/phrases'
import { type ComponentType, createElement } from 'react'
import { type Calls, CHANNEL } from '../src/protocol.ts'
import type { CommandEvents } from './host/chat.tsx'
import { fill, type Observable, type Scope, sourceOf } from './host/context.ts'
import type { Source } from './store.ts'

export { Button, CodeBlock, Input, Tooltip, writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'

type Icon = ComponentType<{ size?: number }>

/** Early hosts end an icon's name with its size, and later ones with its weight. */
function icon(name: string, usual: 14 | 16): Icon {
  const icons = primitives as unknown as Record<string, Icon | undefined>
  const found = icons[`Icon${name}Outline${usual}`] ?? icons[`Icon${name}OutlineRegular`]
  return ({ size = usual }) => found && createElement(found, { size })
}

export const BackIcon = icon('ChevronLeft', 14)
export const CheckIcon = icon('Check', 16)
export const CloseIcon = icon('Close', 16)
export const CopyIcon = icon('Copy', 16)
export const DownloadIcon = icon('Download', 16)
export const JumpIcon = icon('RightUp', 14)
export const SendIcon = icon('Send', 14)
export const WarningIcon = icon('Warning', 16)

type Answer = { value: unknown } | { error: { code: string; message: string; phrase?: Phrase } }

interface SessionList {
  current?: string
  byId: Record<string, { displayTitle: string; blank?: boolean; retainedBy?: { mainView?: number } }>
}

interface Navigation {
  /** Later hosts open a conversation through `uiWorkspace`. */
  open?: (id: string) => void
  /** Loads the list of a parent's children. A release has one of the two. */
  refreshSubagents?: (parent: string) => Promise<void>
  refreshProjections?: (parent: string) => Promise<void>
  subagentAddress: (id: string) => object | undefined
}

export interface ClientContext extends Scope, CommandEvents {
  get: (service: 'uiWorkspace') => { openSession: (target: string | object) => void }
  locale: Observable<{ active: string }>
  sessions: Navigation & { list: Observable<SessionList> }
  connection: ({ hostDescription: Observable<unknown> } | { generation: Observable<unknown> }) & {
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
export class Refusal extends Error {
  readonly phrase: Phrase | undefined

  constructor(message: string, phrase?: Phrase) {
    super(message)
    this.phrase = phrase
  }
}

export interface Page {
  language: Source<string>
  /** The conversation that is open in the chat. */
  conversation: Source<string | undefined>
  /** One is `blank` until its first message. */
  conversations: Source<Record<string, { displayTitle: string; blank?: boolean }>>
  connected: Source<boolean>
  call: <Name extends keyof Calls>(
    method: Name,
    payload: Parameters<Calls[Name]>[0],
    signal?: AbortSignal,
  ) => Promise<ReturnType<Calls[Name]>>
  /** Puts a conversation in the chat. A child is reached through its parent. */
  open: (id: string, parent?: string) => Promise<void>
  /** Runs `setup` now, and what it returns when the package is unloaded. */
  keep: (setup: () => () => void) => void
  addStyles: (css: string) => void
  addToSidebar: (view: ComponentType<{ wide: boolean }>) => void
}

const shownIn = ({ current, byId }: SessionList): string | undefined =>
  current ?? Object.keys(byId).find((id) => byId[id]?.retainedBy?.mainView)

export function pageOf(ctx: ClientContext): Page {
  const { sessions, connection } = ctx

  return {
    language: sourceOf(ctx.locale, ({ active }) => active),
    conversation: sourceOf(sessions.list, shownIn),
    conversations: sourceOf(sessions.list, ({ byId }) => byId),
    connected: sourceOf(
      'generation' in connection ? connection.generation : connection.hostDescription,
      Boolean,
    ),
    async call(method, payload, signal) {
      const result = await connection.rpc.call(CHANNEL, method, payload, signal)
      if (!result.ok) throw new Refusal(result.error.message)
      if (!('error' in result.value)) return result.value.value as ReturnType<Calls[typeof method]>
      const { code, message, phrase } = result.value.error
      throw code === 'unloaded' ? new Error(message) : new Refusal(message, phrase)
    },
    async open(id, parent) {
      if (parent !== undefined)
        await (sessions.refreshProjections?.(parent) ?? sessions.refreshSubagents?.(parent))
      if (sessions.open) sessions.open(id)
      else ctx.get('uiWorkspace').openSession(sessions.subagentAddress(id) ?? id)
    },
    keep: (setup) => ctx.effect(setup),
    addStyles: (css) =>
      ctx.effect(() => {
        const style = Object.assign(document.createElement('style'), { textContent: css })
        // The host gives an unmarked style to the next plugin that loads, and removes it with that plugin.
        style.dataset.plugin = '@dsh-muster/panel'
        document.head.append(style)
        return () => style.remove()
      }),
    addToSidebar: (view) => fill(ctx, { name: 'sidebar.footer.action', id: 'muster', order: 0 }, view),
  }
}
