import { useMemo } from 'react'
import { Button } from '../../host.ts'
import { type Agent, asShown, FILTERS, totalsOf } from '../../present/agents.ts'
import { rowsOf } from '../../present/tree.ts'
import { Frame } from '../frame.tsx'
import { Choice, Empty } from '../parts.tsx'
import { useAgents, useLanguage, useLive, useRoot, useServices, useView } from '../services.ts'
import { Tabs } from '../tabs.tsx'
import { AgentList } from './list.tsx'
import { Timeline } from './timeline.tsx'
import { TotalsBar } from './totals.tsx'

function Body({ agents, everyone }: { agents: Agent[]; everyone: Agent[] }) {
  const { view } = useServices()
  const { scope, layout, filter } = useView()
  const { link } = useLive()
  const { words } = useLanguage()
  const rows = useMemo(() => rowsOf(agents, filter && FILTERS[filter]), [agents, filter])
  const widen = () => view.update({ scope: 'all', filter: undefined })

  if (agents.length === 0 && link !== 'live')
    return link === 'connecting' ? <Empty title={words.loading} /> : null
  return (
    <>
      {agents.length > 0 && <TotalsBar agents={agents} />}
      {agents.length === 0 ? (
        <Empty
          title={everyone.length > 0 ? words.agents.noneHere : words.agents.noneAtAll}
          help={words.agents.noneHelp}
        >
          {everyone.length > 0 && (
            <Button size="sm" variant="outline" onClick={widen}>
              {words.agents.showAll(everyone.length)}
            </Button>
          )}
        </Empty>
      ) : rows.length === 0 ? (
        <Empty title={words.agents.noneMatch}>
          <Button size="sm" variant="outline" onClick={() => view.update({ filter: undefined })}>
            {words.agents.showAll(agents.length)}
          </Button>
        </Empty>
      ) : layout === 'list' ? (
        <AgentList rows={rows} grouped={scope === 'all'} />
      ) : (
        <Timeline rows={rows} grouped={scope === 'all'} />
      )}
    </>
  )
}

export function AgentsScreen() {
  const { view } = useServices()
  const { scope, layout, filter } = useView()
  const { words } = useLanguage()
  const everyone = useAgents()
  const root = useRoot()
  const agents = useMemo(
    () => everyone.filter((agent) => scope === 'all' || agent.root === root),
    [everyone, scope, root],
  )

  function exported(): object {
    const kept = agents.filter((filter && FILTERS[filter]) ?? (() => true))
    return { filter, totals: totalsOf(kept), agents: kept.map(asShown) }
  }

  return (
    <Frame heading={<Tabs />} exportName="agents" exported={exported}>
      <div className="toolbar">
        <Choice
          label={words.agents.scope}
          options={words.agents.scopes}
          value={scope}
          onChange={(scope) => view.update({ scope })}
        />
        <Choice
          label={words.agents.layout}
          options={words.agents.layouts}
          value={layout}
          onChange={(layout) => view.update({ layout })}
        />
      </div>
      <Body agents={agents} everyone={everyone} />
    </Frame>
  )
}
