import type { ComponentType } from 'react'
import type { ClientContext } from './host.ts'
import { addEarlyAnswers, addToolRows } from './host/chat.tsx'
import { addForms } from './host/forms.tsx'
import { tellLanguage } from './host/language.ts'
import { addPanel } from './host/sidebar.tsx'
import { TOOLS } from './present/calls.ts'
import { EarlyAnswer } from './ui/chat/early-answer.tsx'
import { ToolRow } from './ui/chat/tool-row.tsx'
import { Panel } from './ui/panel.tsx'
import { Logo } from './ui/parts.tsx'
import { languageOf, Services } from './ui/services.ts'
import { Settings } from './ui/settings/form.tsx'

const COMMANDS = ['agents', 'agents-group-work', 'room', 'verify-session']
const ROWS_WITH_FORMS = ['background-agents', 'delegations', 'group-work', 'root-planner', 'team-rooms']

/** Puts the panel, and what else Muster shows, into the host's own parts of the page. */
export function settleIn(ctx: ClientContext, services: Services): void {
  const { page, dock } = services
  const served =
    <Props extends object>(View: ComponentType<Props>) =>
    (props: Props) => (
      <Services.Provider value={services}>
        <View {...props} />
      </Services.Provider>
    )

  addPanel(ctx, {
    dock,
    conversation: page.conversation,
    Panel: served(Panel),
    Icon: Logo,
    description: () => languageOf(page.language.get()).words.about,
  })
  addToolRows(ctx, TOOLS, served(ToolRow))
  addEarlyAnswers(ctx, page.conversations, COMMANDS, served(EarlyAnswer))
  addForms(ctx, ROWS_WITH_FORMS, served(Settings))
  tellLanguage(ctx, page)
}
