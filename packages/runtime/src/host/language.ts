// The host takes one text for a command or a preset, and translates only its own. So Muster picks the language for it.
import type { Context } from '@deepseek-ai/cordis'
import { optional, rootContext } from './context.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'muster/language'(): void
  }
}

interface Loader {
  entries: () => Iterable<{ options: { id: string; config?: { preference?: unknown } } }>
}

/** The host's own event, which also reaches its pages. */
interface SettingsEvents {
  on: (event: 'settings/document-updated', listener: () => void) => unknown
  emit: (event: 'settings/document-updated', row: string, revision: number) => void
}

const OF_PAGE = Symbol.for('dsh-muster.language')
const shared = globalThis as { [OF_PAGE]?: string }

/** The language that was chosen in the host's settings, or else that of the page which was opened last. */
export function readsChinese(ctx: Context): boolean {
  const rows = [...(optional<Loader>(ctx, 'loader')?.entries() ?? [])]
  const chosen = rows.find(({ options }) => options.id === 'locale')?.options.config?.preference
  return (chosen ?? shared[OF_PAGE]) === 'zh'
}

/** With none chosen, a page takes the browser's language, of which the host knows nothing. */
export function notePageLanguage(ctx: Context, language: string): void {
  if ((shared[OF_PAGE] ?? 'en') === language) return
  shared[OF_PAGE] = language
  const root = rootContext(ctx)
  root.emit('muster/language')
  // This has open pages read the presets again.
  ;(root as unknown as SettingsEvents).emit('settings/document-updated', 'agent-preset-registry', 0)
}

export function onLanguageChange(ctx: Context, listener: () => void): void {
  let last = readsChinese(ctx)
  const check = (): void => {
    if (readsChinese(ctx) === last) return
    last = !last
    listener()
  }
  ctx.on('muster/language', check)
  ;(ctx as unknown as SettingsEvents).on('settings/document-updated', check)
}
