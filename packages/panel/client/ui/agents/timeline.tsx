import { isActive, workedMs } from '../../present/agents.ts'
import { type Axis, axisOf, placeOf, stretchesOf } from '../../present/timeline.ts'
import type { Row } from '../../present/tree.ts'
import { useLanguage, useNow, useServices } from '../services.ts'
import { StatusIcon } from '../status.tsx'
import { Rows } from './list.tsx'

const percent = (share: number): string => `${share * 100}%`

function Lane({ agent, axis, now }: Row & { axis: Axis; now: number }) {
  const { view } = useServices()
  const { words, format } = useLanguage()
  const worked = format.duration(workedMs(agent, now))
  return (
    <button
      type="button"
      className="lane"
      data-row={agent.id}
      aria-label={`${agent.name}: ${words.status[agent.shown]}, ${worked}`}
      onClick={() => view.update({ agent: agent.id })}
    >
      <bdi className="name">{agent.name}</bdi>
      <span className="track">
        {axis.ticks.map((at) => (
          <i key={at} className="gridline" style={{ left: percent(placeOf(axis, at)) }} />
        ))}
        {stretchesOf(agent, now).map(({ status, from, to }) => (
          <i
            key={from}
            className="stretch"
            data-kind={status}
            data-status={agent.shown}
            title={`${words.status[status]} ${format.duration(to - from)}`}
            style={{
              left: percent(placeOf(axis, from)),
              width: percent(placeOf(axis, to) - placeOf(axis, from)),
            }}
          />
        ))}
        <span
          className="lane-end"
          title={words.status[agent.shown]}
          style={{ left: percent(placeOf(axis, isActive(agent) ? now : agent.since)) }}
        >
          <StatusIcon shown={agent.shown} />
        </span>
      </span>
      <span className="lane-time">{worked}</span>
    </button>
  )
}

export function Timeline({ rows, grouped }: { rows: Row[]; grouped: boolean }) {
  const { words, format } = useLanguage()
  const now = useNow()
  const axis = axisOf(
    rows.map(({ agent }) => agent),
    now,
    new Date(now).getTimezoneOffset() * -60_000,
  )
  return (
    <>
      <div className="scroll timeline">
        <div className="lane axis" aria-hidden>
          <span />
          <span className="track">
            {axis.ticks.map((at) => (
              <time key={at} style={{ left: percent(placeOf(axis, at)) }}>
                {format.clock(at, axis.precision)}
              </time>
            ))}
          </span>
        </div>
        <Rows rows={rows} grouped={grouped} render={(row) => <Lane {...row} axis={axis} now={now} />} />
      </div>
      <p className="legend">
        {(['queued', 'running', 'waiting'] as const).map((status) => (
          <span key={status}>
            <i className="stretch" data-kind={status} data-status="stopped" />
            {words.status[status]}
          </span>
        ))}
      </p>
    </>
  )
}
