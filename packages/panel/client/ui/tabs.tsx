import { useNeeds } from './needs/use-needs.ts'
import { Choice } from './parts.tsx'
import { useLanguage, useRooms, useServices, useView } from './services.ts'

const counted = (title: string, count: number, tone: 'asks' | 'unknown') => (
  <>
    {title}{' '}
    {count > 0 && (
      <span className="count" data-status={tone}>
        {count}
      </span>
    )}
  </>
)

/** The heading of the three lists. */
export function Tabs() {
  const { view } = useServices()
  const { tab } = useView()
  const { words } = useLanguage()
  return (
    <>
      <h2 className="brand">Muster</h2>
      <Choice
        className="tabs"
        label="Muster"
        options={{
          needs: counted(words.needs.title, useNeeds().length, 'asks'),
          agents: words.agents.title,
          rooms: counted(
            words.rooms.title,
            useRooms().filter(({ state }) => state !== 'closed').length,
            'unknown',
          ),
        }}
        value={tab}
        onChange={(tab) => view.update({ tab })}
      />
    </>
  )
}
