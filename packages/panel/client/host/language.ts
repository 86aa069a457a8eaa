import { CHANNEL } from '../../src/protocol.ts'
import type { ClientContext, Page } from '../host.ts'

/** Tells the host which language this page is in, and again when that changes or the host has been away. */
export function tellLanguage(ctx: ClientContext, { language, connected, keep }: Page): void {
  function tell(): void {
    if (!connected.get()) return
    const payload = { language: language.get() === 'zh' ? 'zh' : 'en' }
    // If this is lost, the host's menus only stay in the other language.
    ctx.connection.rpc.call(CHANNEL, 'language', payload).catch(() => {})
  }
  keep(() => language.subscribe(tell))
  keep(() => connected.subscribe(tell))
  tell()
}
