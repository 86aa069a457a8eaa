import { useState } from 'react'
import type { ShownFile } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import type { Agent } from '../../present/agents.ts'
import { isTroubled, type Picks, ticking } from '../../present/review.ts'
import { useLanguage } from '../services.ts'
import { Conflict } from './conflict.tsx'
import { DiffView, LateDiff } from './diff.tsx'
import { Remark, takesMessages, useRemark } from './send-back.tsx'

interface Props {
  agent: Agent
  file: ShownFile
  opened: boolean
  /** It differs from what the person saw when they were refused. */
  isNews: boolean
  mayUntick: boolean
  picks: Picks
  setPicks: (picks: Picks) => void
}

export function File({ agent, file, opened, isNews, mayUntick, picks, setPicks }: Props) {
  const { words } = useLanguage()
  const { path, stamp, kind, diff } = file
  const [remark] = useRemark(agent, path)
  const [toggled, setToggled] = useState<boolean>()
  const [remarking, setRemarking] = useState<'before' | 'now' | undefined>(remark ? 'before' : undefined)
  const open = toggled ?? (opened || isNews || isTroubled(file) || remarking !== undefined)
  const side = picks.sides[stamp]
  return (
    <div className="file" role="group" aria-label={path}>
      <header>
        {mayUntick && (
          <input
            type="checkbox"
            aria-label={words.changes.tick(path)}
            checked={!picks.unticked.has(path)}
            onChange={({ target }) => setPicks(ticking(picks, [path], target.checked))}
          />
        )}
        <button type="button" aria-expanded={open} onClick={() => setToggled(!open)}>
          <code>{path}</code>
          <span className="tags">
            {isNews && (
              <span className="tag" data-status="running">
                {words.changes.news}
              </span>
            )}
            {isTroubled(file) && (
              <span className="tag" data-status={side ? 'done' : 'paused'}>
                {side ? words.conflict.settled[side] : words.conflict.title}
              </span>
            )}
            {file.isThere && <span className="tag">{words.changes.isThere}</span>}
            <span className="tag">{words.changes.kinds[kind]}</span>
          </span>
        </button>
      </header>
      {open && (
        <>
          {isTroubled(file) && (
            <Conflict
              agent={agent}
              file={file}
              side={side}
              choose={(chosen) => setPicks({ ...picks, sides: { ...picks.sides, [stamp]: chosen } })}
            />
          )}
          {diff ? <DiffView diff={diff} /> : <LateDiff key={stamp} agent={agent.id} path={path} />}
          {remarking && <Remark agent={agent} path={path} autoFocus={remarking === 'now'} />}
          {!remarking && takesMessages(agent) && (
            <div className="remark">
              <Button size="sm" variant="ghost" onClick={() => setRemarking('now')}>
                {words.changes.remark}
              </Button>
            </div>
          )}
        </>
      )}
    </div>
  )
}
