import { useEffect, useState } from 'react'
import type { Change } from '../../../src/protocol.ts'
import { Refusal } from '../../host.ts'
import type { Agent } from '../../present/agents.ts'
import { ActionButton, Problem, Section, useReveal } from '../parts.tsx'
import { useAction, useLanguage, useLive, useServices, whyFailed } from '../services.ts'

const OPEN_FILES = 3

/** The answer to `load`, asked again whenever `version` changes or the link comes back. */
function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  version: string,
): { value?: T; error?: string } {
  const { words } = useLanguage()
  const { link } = useLive()
  const [state, setState] = useState<{ value?: T; error?: string }>({})
  useEffect(() => {
    if (link !== 'live') return undefined
    const request = new AbortController()
    load(request.signal).then(
      (value) => setState({ value }),
      (cause: unknown) => request.signal.aborted || setState({ error: whyFailed(cause, words) }),
    )
    return () => request.abort()
  }, [version, link])
  return state
}

function Diff({ agent, path, version }: { agent: string; path: string; version: string }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const { value, error } = useLoaded((signal) => page.call('diff', { agent, path }, signal), version)
  if (!value) return <Problem>{error}</Problem>
  const lines = value.text.replace(/\n$/, '').split('\n')
  return (
    <pre className="diff" tabIndex={0}>
      <code>
        {lines.map((line, index) => (
          <span key={index} data-sign={line[0]}>
            {line || ' '}
          </span>
        ))}
        {value.cut && <span data-sign="@">{words.changes.cut}</span>}
      </code>
    </pre>
  )
}

function File({
  change,
  opened,
  ...diff
}: {
  change: Change
  opened: boolean
  agent: string
  version: string
}) {
  const { words } = useLanguage()
  const [open, setOpen] = useState(opened)
  return (
    <details className="file" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>{change.path}</code> <span className="tag">{words.changes.kinds[change.kind]}</span>
      </summary>
      {open && <Diff {...diff} path={change.path} />}
    </details>
  )
}

/** What a fenced worker has in its folder and its parent lacks. */
export function Changes({ agent, folder }: { agent: Agent; folder: string }) {
  const { page } = useServices()
  const { snapshot } = useLive()
  const { words } = useLanguage()
  const action = useAction()
  const [done, setDone] = useState<{ times: number; note: string; mayForce?: boolean }>({
    times: 0,
    note: '',
  })
  const version = `${agent.since} ${done.times} `
  const { value, error } = useLoaded((signal) => page.call('changes', { agent: agent.id }, signal), version)
  const [shown, more] = useReveal(value?.changes ?? [])
  const count = value?.changes.length ?? 0
  const above = snapshot.agents[agent.parent]

  const merge =
    (undo: boolean, force = false) =>
    async () => {
      setDone({ times: done.times, note: undo ? '' : words.changes.merging })
      try {
        const { files, check } = await page.call('merge', { agent: agent.id, undo, force })
        const outcome = (undo ? words.changes.undone : words.changes.merged)(files)
        setDone({ times: done.times + 1, note: check ? `${outcome} ${words.check.merges[check]}` : outcome })
      } catch (cause) {
        setDone({
          times: done.times,
          note: '',
          mayForce: cause instanceof Refusal && cause.phrase?.code.startsWith('check-'),
        })
        throw cause
      }
    }

  return (
    <Section title={words.changes.title} aside={<code className="quiet name">{folder}</code>}>
      <div className="files">
        {shown.map((change) => (
          <File
            key={change.path}
            change={change}
            opened={count <= OPEN_FILES}
            agent={agent.id}
            version={version}
          />
        ))}
        {more}
        {value?.leftOut.map((line) => (
          <p key={line} className="quiet">
            {words.changes.leftOut(line)}
          </p>
        ))}
        <div className="actions">
          {count > 0 && (
            <ActionButton action={action} variant="primary" work={merge(false)}>
              {above ? words.changes.mergeInto(count, above.name) : words.changes.merge(count)}
            </ActionButton>
          )}
          {count > 0 && done.mayForce && (
            <ActionButton action={action} work={merge(false, true)}>
              {words.changes.force}
            </ActionButton>
          )}
          {value?.mayUndo && (
            <ActionButton action={action} work={merge(true)}>
              {words.changes.undo}
            </ActionButton>
          )}
          <span className="quiet" aria-live="polite">
            {done.note || (value && count === 0 && words.changes.none)}
          </span>
          <Problem>{error ?? action.error}</Problem>
        </div>
      </div>
    </Section>
  )
}
