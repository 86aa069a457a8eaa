import type { Cell } from '../findings.ts'
import type { Agent } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { cachedOf, inputOf, outputOf, shortName, sum } from '../measures.ts'
import { duration } from './format.ts'
import { html, type Markup } from './html.ts'

const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(2)}%`

const lane = (agent: Agent, bars: Markup[], figure: Cell): Markup =>
  html`<div class="lane">
    <span style="padding-left: ${Math.min(agent.depth, 8)}em" title="${agent.id}">${shortName(agent)}</span>
    <div class="track">${bars}</div>
    <small>${figure}</small>
  </div>`

export function timeline({ agents, endings }: Run): Markup {
  const turns = agents.flatMap(({ activity }) => activity.turns)
  const first = turns.reduce((earliest, { start }) => Math.min(earliest, start), Infinity)
  const span = turns.reduce((latest, { end }) => Math.max(latest, end - first), 0)
  const lanes = agents.map((agent) => {
    const { turns: own, ended } = agent.activity
    const status = endings.logged.get(agent)?.status ?? ended
    const bars = own.map(({ start, end }, index) => {
      const look = index === own.length - 1 && status !== 'done' ? 'bad' : 'input'
      const place = `left: ${percent(start - first, span)}; width: ${percent(end - start, span)}`
      const title = `${duration(end - start)}, from ${duration(start - first)}`
      return html`<i class="turn ${look}" style="${place}" title="${title}"></i>`
    })
    return lane(agent, bars, status)
  })
  const caption =
    turns.length > 0
      ? `Each bar is a turn. The whole width is ${duration(span)}.`
      : 'These logs hold no times.'
  return html`<section id="timeline">
    <h2>Timeline</h2>
    ${lanes}
    <p>${caption}</p>
  </section>`
}

const KINDS = Object.entries({ input: inputOf, cached: cachedOf, output: outputOf })

export function tokenChart(agents: Agent[]): Markup {
  const totalOf = (agent: Agent) => sum(KINDS.map(([, count]) => count(agent)))
  const most = agents.reduce((largest, agent) => Math.max(largest, totalOf(agent)), 0)
  const lanes = agents.map((agent) => {
    const bars = KINDS.map(([kind, count]) => {
      const tokens = count(agent)
      return html`<i class="${kind}" style="width: ${percent(tokens, most)}" title="${tokens} ${kind}"></i>`
    })
    return lane(agent, bars, totalOf(agent) || '-')
  })
  return html`<section id="tokens">
    <h2>Tokens</h2>
    ${lanes}
    <p>${KINDS.map(([kind]) => html`<i class="key ${kind}"></i> ${kind} `)}</p>
  </section>`
}
