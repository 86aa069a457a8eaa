import { useEffect, useState } from 'react'
import type { RoomCard } from '../../../src/protocol.ts'
import { type Part, partsOf } from '../../present/transcript.ts'
import { Markdown } from '../markdown.tsx'
import { Empty, Problem, useReveal } from '../parts.tsx'
import { useLanguage, useLive, useServices, whyFailed } from '../services.ts'

export function Transcript({ room: { session, id, transcript } }: { room: RoomCard }) {
  const { page } = useServices()
  const { link } = useLive()
  const { words } = useLanguage()
  const [{ parts, failure }, setRead] = useState<{ parts?: Part[]; failure?: unknown }>({})
  const [shown, more] = useReveal(parts ?? [])
  useEffect(() => {
    if (link !== 'live') return undefined
    const request = new AbortController()
    page.call('transcript', { visit: { session, room: id } }, request.signal).then(
      (text) => setRead({ parts: partsOf(text) }),
      (cause: unknown) => request.signal.aborted || setRead({ failure: cause }),
    )
    return () => request.abort()
  }, [page, link, session, id])

  if (!parts && !failure) return <Empty title={words.loading} />
  return (
    <div className="scroll transcript" role="document" aria-label={words.rooms.tabs.transcript} tabIndex={0}>
      <p className="quiet">
        <code>{transcript}</code>
      </p>
      <Problem>{failure ? whyFailed(failure, words) : undefined}</Problem>
      {shown.map(({ text, isQuoted }, nth) =>
        isQuoted ? <blockquote key={nth}>{text}</blockquote> : <Markdown key={nth} text={text} />,
      )}
      {more}
    </div>
  )
}
