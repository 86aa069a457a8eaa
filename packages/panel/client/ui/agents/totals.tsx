import { type Agent, type Filter, type Shown, totalsOf } from '../../present/agents.ts'
import { Gauge } from '../meter.tsx'
import { ActionButton, Problem } from '../parts.tsx'
import { useAction, useLanguage, useLive, useRoot, useServices, useView } from '../services.ts'

const TILES: [Filter, Shown][] = [
  ['working', 'running'],
  ['halted', 'paused'],
  ['done', 'done'],
  ['failed', 'failed'],
]

/** What the conversation in the chat, its root included, has spent of its ceiling. */
function AgainstCeiling() {
  const { words, format } = useLanguage()
  const root = useRoot()
  const spending = useLive().snapshot.spending[root ?? '']
  if (!spending) return null
  const { amount, currency, share } = spending.ceiling
  const money = format.money(spending)
  const used = currency
    ? money || format.money({ cost: { [currency]: share * amount } })
    : format.compact(spending.tokens)
  const limit = currency
    ? format.money({ cost: { [currency]: amount } })
    : words.agents.tokens(format.compact(amount))
  return (
    <p className="dotted ceiling" title={words.agents.ceilingHelp}>
      <span>{words.agents.sinceLastWord}</span>
      {!currency && money && <span>{money}</span>}
      <span className="meter">
        <Gauge share={share} />
        {used} / {limit}
      </span>
    </p>
  )
}

/** Acts on the conversations of these agents, as `/agents stop all` and `/agents resume all` do. */
function ForAll({ agents }: { agents: Agent[] }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const offers = [
    ['stopAll', agents.filter(({ stoppable }) => stoppable)],
    ['resumeAll', agents.filter(({ goesOnWithAll }) => goesOnWithAll)],
  ] as const
  return (
    <div className="actions">
      {offers.map(
        ([call, reached]) =>
          reached.length > 0 && (
            <ActionButton
              key={call}
              action={action}
              work={() => page.call(call, { roots: [...new Set(reached.map(({ root }) => root))] })}
            >
              {words.agents[call]} ({reached.length})
            </ActionButton>
          ),
      )}
      <Problem>{action.error}</Problem>
    </div>
  )
}

/** The counts, each of which filters the rows below, and what it all cost. */
export function TotalsBar({ agents }: { agents: Agent[] }) {
  const { view } = useServices()
  const { filter } = useView()
  const { link } = useLive()
  const { words, format } = useLanguage()
  const totals = totalsOf(agents)
  const money = format.money(totals)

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
        <div>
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
          <AgainstCeiling />
        </div>
        <ForAll agents={agents} />
      </div>
    </div>
  )
}
