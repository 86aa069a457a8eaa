import { type CSSProperties, Fragment, type ReactNode } from 'react'
import { workedMs } from '../../present/agents.ts'
import type { Row } from '../../present/tree.ts'
import { NextStep } from '../agent/actions.tsx'
import { Doing } from '../agent/doing.tsx'
import { Meter } from '../meter.tsx'
import { Problem } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useAction, useLanguage, useNow, useServices } from '../services.ts'
import { StatusIcon, StatusWord, VERDICT_TONES } from '../status.tsx'
import { useTitleOf } from '../titles.ts'

const WORK_TONES = { merged: 'done', 'in conflict': 'failed', unmerged: 'paused', discarded: undefined }

interface RowsProps {
  rows: Row[]
  /** Heads each conversation's rows with its title. */
  grouped: boolean
}

export function Rows({ rows, grouped, render }: RowsProps & { render: (row: Row) => ReactNode }) {
  const titleOf = useTitleOf()
  const [shown, more] = useReveal(rows)
  return (
    <>
      {[...Map.groupBy(shown, ({ agent }) => agent.root)].map(([root, group]) => (
        <Fragment key={root}>
          {grouped && <h3 className="group">{titleOf(root)}</h3>}
          <ul>
            {group.map((row) => (
              <li
                key={row.agent.id}
                aria-level={row.level + 1}
                style={{ '--level': row.level } as CSSProperties}
              >
                {render(row)}
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
      {more}
    </>
  )
}

function AgentRow({ agent, now }: Row & { now: number }) {
  const { view } = useServices()
  const { words, format } = useLanguage()
  const action = useAction()
  return (
    <div className="agent">
      <button
        type="button"
        className="agent-main"
        data-row={agent.id}
        onClick={() => view.update({ agent: agent.id })}
      >
        <StatusIcon shown={agent.shown} />
        <span className="agent-title">
          <bdi className="name">{agent.name}</bdi> <StatusWord shown={agent.shown} />
        </span>
        <span className="agent-ago">{format.ago(now - agent.activeAt)}</span>
        {agent.gist && agent.shown === 'done' ? (
          <span className="doing gist">{agent.gist}</span>
        ) : (
          <Doing agent={agent} />
        )}
        <span className="agent-facts dotted">
          <span>{words.kinds[agent.row] ?? agent.row}</span>
          {agent.unfenced && <strong>{words.agent.unfenced}</strong>}
          {agent.check && (
            <span data-status={VERDICT_TONES[agent.check]}>{words.agent.check[agent.check]}</span>
          )}
          {agent.work && <span data-status={WORK_TONES[agent.work]}>{words.agent.work[agent.work]}</span>}
          <Meter spent={agent.spent} budget={agent.budget} />
          {agent.cost && <span>{format.money(agent)}</span>}
          <span title={words.agent.duration}>{format.duration(workedMs(agent, now))}</span>
          {agent.pending > 0 && <span>{words.agent.pending(agent.pending)}</span>}
        </span>
      </button>
      {agent.needsPerson && (
        <div className="actions">
          <NextStep agent={agent} action={action} inRow />
          <Problem>{action.error}</Problem>
        </div>
      )}
    </div>
  )
}

export function AgentList(props: RowsProps) {
  const now = useNow()
  return (
    <div className="scroll agent-list">
      <Rows {...props} render={(row) => <AgentRow {...row} now={now} />} />
    </div>
  )
}
