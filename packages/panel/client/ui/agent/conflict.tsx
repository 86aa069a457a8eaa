import type { ShownFile, Side } from '../../../src/protocol.ts'
import type { Agent } from '../../present/agents.ts'
import { sidesOf } from '../../present/review.ts'
import { useLanguage } from '../services.ts'
import { DiffView } from './diff.tsx'
import { SendBack } from './send-back.tsx'

interface Props {
  agent: Agent
  file: ShownFile
  side: Side | undefined
  choose: (side: Side) => void
}

function Lines({ title, text, isDropped }: { title: string; text: string; isDropped: boolean }) {
  const { words } = useLanguage()
  return (
    <figure data-dropped={isDropped}>
      <figcaption className="quiet name">{title}</figcaption>
      <pre tabIndex={0}>{text === '' ? <i>{words.conflict.noLines}</i> : <code>{text}</code>}</pre>
    </figure>
  )
}

/** Why a file cannot be merged as it is, with both sides and the ways on. */
export function Conflict({ agent, file, side, choose }: Props) {
  const { words } = useLanguage()
  const { path, conflict, markers } = file
  const sides = sidesOf(file)
  return (
    <div className="conflict">
      <p>
        {conflict && words.conflict.kinds[conflict.kind]} {markers && words.conflict.markers}
      </p>
      {conflict?.clashes.map(({ line, ours, theirs }, index) => (
        <div key={index} className="clash">
          <Lines title={words.conflict.oursAt(line)} text={ours} isDropped={side === 'theirs'} />
          <Lines title={words.conflict.theirs(agent.name)} text={theirs} isDropped={side === 'ours'} />
        </div>
      ))}
      {conflict?.ours && (
        <figure data-dropped={side === 'theirs'}>
          <figcaption className="quiet">{words.conflict.ours}</figcaption>
          <DiffView diff={conflict.ours} />
        </figure>
      )}
      <div className="actions">
        {sides.length > 0 && (
          <div className="segments" role="group" aria-label={words.conflict.settle(path)}>
            {sides.map((each) => (
              <button key={each} type="button" aria-pressed={each === side} onClick={() => choose(each)}>
                {markers ? words.conflict.accept : words.conflict.sides[each]}
              </button>
            ))}
          </div>
        )}
        <SendBack agent={agent} request={words.toWorker[markers ? 'markers' : 'conflict'](path)} />
      </div>
    </div>
  )
}
