import { Button } from '../../host.ts'
import { type Agent, dismiss, type Filter, isStuck, type Shown, totalsOf } from '../../present/agents.ts'
import { useLanguage, useLive, useServices, useView } from '../services.ts'

const TILES: [Filter, Shown][] = [
  ['attention', 'asks'],
  ['working', 'running'],
  ['done', 'done'],
  ['failed', 'failed'],
]

/** The counts, each of which filters the rows below, and what it all cost. */
export function TotalsBar({ agents }: { agents: Agent[] }) {
  const { view } = useServices()
  const { filter, dismissed } = useView()
  const { link } = useLive()
  const { words, format } = useLanguage()
  const totals = totalsOf(agents)
  const money = format.money(totals)
  const stuck = agents.filter((agent) => agent.needsPerson && isStuck(agent))

  return (
    <div className="totals">
      <div className="tiles">
        {TILES.map(([key, tone]) => (
          <button
            key={key}
            type="button"
            className="tile"
            data-status={totals[key] > 0 ? tone : 'unknown'}
            aria-pressed={filter === key}
            onClick={() => view.update({ filter: filter === key ? undefined : key })}
          >
            <b>{key === 'working' && link !== 'live' ? '?' : format.whole(totals[key])}</b>{' '}
            {words.agents.filters[key]}
          </button>
        ))}
      </div>
      <div className="spend">
        <p className="dotted">
          {money && <strong>{money}</strong>}
          <span>{words.agents.tokens(format.compact(totals.tokens))}</span>
          <span>{words.agents.count(totals.agents)}</span>
          {totals.unpriced > 0 && (
            <span title={words.agents.noPricesHelp}>
              {money ? words.agents.unpriced(totals.unpriced) : words.agents.noPrices}
            </span>
          )}
        </p>
        {stuck.length > 1 && (
          <Button size="sm" onClick={() => view.update({ dismissed: dismiss(dismissed, stuck) })}>
            {words.agents.dismissAll}
          </Button>
        )}
      </div>
    </div>
  )
}
