import { Button } from '../../host.ts'
import { dismiss } from '../../present/agents.ts'
import { dismissalOf, isAsk } from '../../present/needs.ts'
import { Frame } from '../frame.tsx'
import { Empty } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useLanguage, useLive, useServices, useView } from '../services.ts'
import { Tabs } from '../tabs.tsx'
import { NeedEntry } from './entry.tsx'
import { NotifySwitch } from './notify-switch.tsx'
import { useNeeds } from './use-needs.ts'

export function NeedsScreen() {
  const { view } = useServices()
  const { dismissed } = useView()
  const { link } = useLive()
  const { words } = useLanguage()
  const needs = useNeeds()
  const [shown, more] = useReveal(needs)
  const dismissals = needs.filter((need) => !isAsk(need)).map(dismissalOf)

  return (
    <Frame heading={<Tabs />} exportName="needs" exported={() => ({ needs })}>
      {needs.length > 0 && (
        <div className="scroll agent-list">
          <ul>
            {shown.map((need) => (
              <li key={need.key} aria-level={1}>
                <NeedEntry need={need} />
              </li>
            ))}
          </ul>
          {more}
          {!more && dismissals.length > 1 && (
            <div className="more">
              <Button size="sm" onClick={() => view.update({ dismissed: dismiss(dismissed, dismissals) })}>
                {words.agents.dismissAll}
              </Button>
            </div>
          )}
        </div>
      )}
      {needs.length === 0 && link === 'live' && (
        <Empty title={words.needs.none} help={words.needs.noneHelp} />
      )}
      {needs.length === 0 && link === 'connecting' && <Empty title={words.loading} />}
      <NotifySwitch />
    </Frame>
  )
}
