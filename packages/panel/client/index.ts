import { createElement } from 'react'
import { openDrafts } from './drafts.ts'
import { settleIn } from './home.tsx'
import { type ClientContext, pageOf } from './host.ts'
import { Dock } from './host/dock.ts'
import { Live } from './live.ts'
import { keepNotifying } from './notifications.ts'
import { STYLES } from './styles/index.ts'
import { Entry } from './ui/entry.tsx'
import { Services } from './ui/services.ts'
import { focusOf, leaveWithChat, openView } from './view.ts'

export { inject } from './host.ts'

export function apply(ctx: ClientContext): void {
  const page = pageOf(ctx)
  const view = openView()
  const live = new Live(page)
  const value = { page, view, live, drafts: openDrafts(), dock: new Dock(view) }
  const refocus = (): void => live.look(focusOf(view.get(), page.conversation.get()))

  page.keep(() => live.start())
  page.keep(() => view.subscribe(refocus))
  page.keep(() => keepNotifying(value))
  page.keep(() => leaveWithChat(view, page.conversation, () => live.state.get().snapshot.agents))
  page.keep(() => page.conversation.subscribe(refocus))
  refocus()
  page.addStyles(STYLES)
  page.addToSidebar((props) => createElement(Services.Provider, { value }, createElement(Entry, props)))
  settleIn(ctx, value)
}
