import { useState } from 'react'
import type { Review, ShownUndo } from '../../../src/protocol.ts'
import type { Agent } from '../../present/agents.ts'
import { inReadingOrder, ticking } from '../../present/review.ts'
import { CopyButton } from '../export.tsx'
import { Problem, Section } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useLanguage } from '../services.ts'
import { Decision } from './decision.tsx'
import { File } from './file.tsx'
import { Remark, useRemarked } from './send-back.tsx'
import type { Reviewing } from './use-review.ts'

const OPEN_FILES = 3

interface Props {
  agent: Agent
  reviewing: Reviewing
}

/** What an undo would take back. */
function LastMerge({ undo: { changes, conflicts } }: { undo: ShownUndo }) {
  const { words } = useLanguage()
  const paths = [...changes.map(({ path }) => path), ...conflicts]
  return (
    <div className="quiet">
      {paths.length > 0 && (
        <details>
          <summary>{words.changes.lastMerge(paths.length)}</summary>
          <code>{paths.toSorted().join('\n')}</code>
        </details>
      )}
      {conflicts.length > 0 && <p>{words.changes.editedSince(conflicts)}</p>}
    </div>
  )
}

/** A remark goes with the next message although its file is no longer listed, so it stays in sight. */
function StrayRemarks({ agent, review }: { agent: Agent; review: Review }) {
  const remarked = useRemarked(agent)
  const [inHand, setInHand] = useState<string[]>([])
  return [...new Set([...remarked, ...inHand])]
    .filter((path) => !review.files.some((file) => file.path === path))
    .map((path) => (
      <div key={path} className="file" onFocus={() => setInHand([path])} onBlur={() => setInHand([])}>
        <header>
          <code>{path}</code>
        </header>
        <Remark agent={agent} path={path} />
      </div>
    ))
}

function Files({ agent, reviewing, review }: Props & { review: Review }) {
  const { words } = useLanguage()
  const { picks, setPicks, seen, isMerging } = reviewing
  const { files, leftOut, isLost, undo } = review
  const [shown, more] = useReveal(inReadingOrder(files))
  const paths = files.map(({ path }) => path)
  const ticked = paths.filter((path) => !picks.unticked.has(path)).length
  const mayUntick = !isLost && (files.length > 1 || ticked < files.length)
  return (
    <div className="files">
      {isLost && <p className="quiet">{words.changes.lost}</p>}
      {mayUntick && (
        <label className="tick-all quiet">
          <input
            type="checkbox"
            checked={ticked === files.length}
            onChange={({ target }) => isMerging || setPicks(ticking(picks, paths, target.checked))}
          />
          {words.changes.tickAll}
        </label>
      )}
      {shown.map((file) => (
        <File
          key={file.path}
          agent={agent}
          file={file}
          opened={files.length <= OPEN_FILES}
          isNews={seen !== undefined && !seen.has(file.stamp)}
          mayUntick={mayUntick}
          picks={picks}
          setPicks={isMerging ? () => {} : setPicks}
        />
      ))}
      {more}
      <StrayRemarks agent={agent} review={review} />
      {leftOut.map((line) => (
        <p key={line} className="quiet">
          {words.changes.leftOut(line)}
        </p>
      ))}
      {undo && <LastMerge undo={undo} />}
      <div className="decision">
        <Decision agent={agent} reviewing={reviewing} review={review} />
      </div>
    </div>
  )
}

/** What a fenced worker has in its folder and its parent lacks. */
export function Changes({ agent, reviewing, folder }: Props & { folder: string | undefined }) {
  const { words } = useLanguage()
  const { value, error } = reviewing
  // The start of the path is the same for every worker.
  const place = folder && (
    <>
      <code className="quiet name" title={folder}>
        {folder.replace(/^.*(?=[\\/])/, '…')}
      </code>
      <CopyButton label={words.changes.copyFolder} text={() => folder} />
    </>
  )
  return (
    <Section title={words.changes.title} aside={place}>
      {value && <Files agent={agent} reviewing={reviewing} review={value} />}
      {!value && !error && <p className="quiet">{words.loading}</p>}
      <Problem>{error}</Problem>
    </Section>
  )
}
