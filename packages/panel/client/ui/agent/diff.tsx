import type { Diff } from '../../../src/protocol.ts'
import { useLoaded } from '../loaded.ts'
import { Problem } from '../parts.tsx'
import { useLanguage, useServices } from '../services.ts'

export function DiffView({ diff }: { diff: Diff }) {
  const { words } = useLanguage()
  if (diff.text === '') return null
  const lines = diff.text.replace(/\n$/, '').split('\n')
  return (
    <pre className="diff" tabIndex={0}>
      <code>
        {lines.map((line, index) => (
          <span key={index} data-sign={line[0]}>
            {line || ' '}
          </span>
        ))}
        {diff.isCut && <span data-sign="@">{words.changes.cut}</span>}
      </code>
    </pre>
  )
}

/** For a file that came without its diff. */
export function LateDiff({ agent, path }: { agent: string; path: string }) {
  const { page } = useServices()
  const { value, error } = useLoaded((signal) => page.call('diff', { agent, path }, signal), path)
  return value ? <DiffView diff={value} /> : <Problem>{error}</Problem>
}
