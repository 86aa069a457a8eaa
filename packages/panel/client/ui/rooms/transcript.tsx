import type { RoomCard } from '../../../src/protocol.ts'
import { partsOf } from '../../present/transcript.ts'
import { useLoaded } from '../loaded.ts'
import { Markdown } from '../markdown.tsx'
import { Empty, Problem } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useLanguage, useServices } from '../services.ts'

export function Transcript({ room: { session, id, transcript } }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const { value: parts, error } = useLoaded(
    (signal) => page.call('transcript', { visit: { session, room: id } }, signal).then(partsOf),
    id,
  )
  const [shown, more] = useReveal(parts ?? [])

  if (!parts && !error) return <Empty title={words.loading} />
  return (
    <div className="scroll transcript" role="document" aria-label={words.rooms.tabs.transcript} tabIndex={0}>
      <p className="quiet">
        <code>{transcript}</code>
      </p>
      <Problem>{error}</Problem>
      {shown.map(({ text, isQuoted }, nth) =>
        isQuoted ? <blockquote key={nth}>{text}</blockquote> : <Markdown key={nth} text={text} />,
      )}
      {more}
    </div>
  )
}
