import type { ComponentType } from 'react'
import type { ClientContext } from './host.ts'
import { Dock } from './host/dock.ts'
import { addPanel } from './host/sidebar.tsx'
import { Panel } from './ui/panel.tsx'
import { Logo } from './ui/parts.tsx'
import { languageOf, Services } from './ui/services.ts'

/** Puts the panel, and what else Muster shows, into the host's own parts of the page. */
export function settleIn(ctx: ClientContext, services: Services): void {
  const { page, view } = services
  const served =
    <Props extends object>(View: ComponentType<Props>) =>
    (props: Props) => (
      <Services.Provider value={services}>
        <View {...props} />
      </Services.Provider>
    )

  const dock = new Dock(view)
  page.keep(() => page.opened.subscribe(() => dock.uncoverChat()))
  addPanel(ctx, {
    dock,
    conversation: page.conversation,
    Panel: served(Panel),
    Icon: Logo,
    description: () => languageOf(page.language.get()).words.about,
  })
}
