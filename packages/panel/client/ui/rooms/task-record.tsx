import type { ReactNode } from 'react'
import type { Task } from '../../../src/protocol.ts'
import { checkOf } from '../../present/rooms.ts'
import { Markdown } from '../markdown.tsx'
import { Output } from '../output.tsx'
import { useLanguage } from '../services.ts'
import { VERDICT_TONES } from '../status.tsx'

interface FoldProps {
  name: ReactNode
  /** Stands after the name while it is folded. */
  gist?: string
  children: ReactNode
}

function Fold({ name, gist, children }: FoldProps) {
  return (
    <details>
      <summary className="name">
        <b>{name}</b> <span>{gist}</span>
      </summary>
      {children}
    </details>
  )
}

function Check({ task }: { task: Task }) {
  const { words } = useLanguage()
  const check = checkOf(task)
  if (task.isBeingChecked) return <p>{words.tasks.checking}</p>
  if (!check) return null
  const { verdict, command, exit, output } = check
  const name = (
    <>
      {words.check.title}{' '}
      <span className="status-word" data-status={VERDICT_TONES[verdict]}>
        {words.check.verdicts[verdict]}
      </span>
    </>
  )
  return (
    <Fold name={name} gist={command}>
      <p>
        <code>{exit ? `${command} → ${exit}` : command}</code>
      </p>
      <Output text={output} />
    </Fold>
  )
}

/** What was asked, why it went back, how its check ended and what came of it. */
export function TaskRecord({ task }: { task: Task }) {
  const { words } = useLanguage()
  const { description, reworks = [], reason, result, receipt } = task
  const remarks = [
    ...(description ? [{ name: words.tasks.description, text: description }] : []),
    ...reworks.map(({ by, origin, text }) => ({
      name: words.tasks.sentBack(origin === 'person' ? undefined : by),
      text,
    })),
    ...(reason && reason !== reworks.at(-1)?.text ? [{ name: words.tasks.reason, text: reason }] : []),
  ]
  return (
    <div className="task-record">
      {remarks.map(({ name, text }, nth) => (
        <Fold key={nth} name={name} gist={text}>
          <p>{text}</p>
        </Fold>
      ))}
      <Check task={task} />
      {(result ?? receipt) && (
        <Fold name={words.result.title} gist={result ?? words.tasks.noResult}>
          {result ? <Markdown text={result} /> : <p>{words.tasks.noResult}</p>}
          {receipt && <pre tabIndex={0}>{receipt}</pre>}
        </Fold>
      )}
    </div>
  )
}
