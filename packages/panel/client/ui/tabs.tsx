import { isHeld } from '../present/rooms.ts'
import { Choice } from './parts.tsx'
import { useLanguage, useRooms, useServices, useView } from './services.ts'

/** The heading of the two lists. */
export function Tabs() {
  const { view } = useServices()
  const { tab } = useView()
  const { words } = useLanguage()
  const rooms = useRooms()
  const count = rooms.length > 0 && (
    <span className="count" data-status={rooms.some(isHeld) ? 'asks' : 'unknown'}>
      {rooms.length}
      {rooms.some(isHeld) && ' !'}
    </span>
  )
  return (
    <>
      <h2>Muster</h2>
      <Choice
        className="tabs"
        label="Muster"
        options={{
          agents: words.agents.title,
          rooms: (
            <>
              {words.rooms.title} {count}
            </>
          ),
        }}
        value={tab}
        onChange={(tab) => view.update({ tab })}
      />
    </>
  )
}
