import { useLanguage } from './services.ts'

export function Gauge({ share }: { share: number }) {
  return (
    <span className="gauge" data-full={share >= 1}>
      <i style={{ width: `${Math.min(100, share * 100)}%` }} />
    </span>
  )
}

/** Its tokens against its budget. */
export function Meter({ spent, budget }: { spent: number; budget: number | undefined }) {
  const { words, format } = useLanguage()

  if (budget === undefined) return <span>{words.agents.tokens(format.compact(spent))}</span>
  return (
    <span className="meter" title={words.agent.tokensOf(format.whole(spent), format.whole(budget))}>
      <Gauge share={spent / budget} />
      {format.compact(spent)} / {format.compact(budget)}
    </span>
  )
}
