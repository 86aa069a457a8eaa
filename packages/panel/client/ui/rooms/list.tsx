import type { RoomCard } from '../../../src/protocol.ts'
import { Frame } from '../frame.tsx'
import { Empty, Fact } from '../parts.tsx'
import { useLanguage, useLive, useRooms, useServices } from '../services.ts'
import { Tabs } from '../tabs.tsx'
import { Members, RoomState } from './summary.tsx'

function RoomRow({ room }: { room: RoomCard }) {
  const { view } = useServices()
  const { words } = useLanguage()
  return (
    <button type="button" className="room" data-row={room.id} onClick={() => view.update({ room: room.id })}>
      <span className="agent-title">
        <bdi className="name">{room.name}</bdi>
        <span className="tag">{words.rooms.kinds[room.kind]}</span>
        <RoomState room={room} />
      </span>
      {room.goal && <span className="doing">{room.goal}</span>}
      <Members room={room} />
    </button>
  )
}

export function RoomsScreen() {
  const { link } = useLive()
  const { words } = useLanguage()
  const rooms = useRooms().toSorted((a, b) => Number(a.state === 'closed') - Number(b.state === 'closed'))
  return (
    <Frame heading={<Tabs />} exportName="rooms" exported={() => ({ rooms })}>
      {rooms.length === 0 ? (
        link === 'live' && (
          <Empty title={words.rooms.none}>
            <dl className="hints">
              {words.rooms.hints.map(([needs, command]) => (
                <Fact key={command} name={needs}>
                  <code>{command}</code>
                </Fact>
              ))}
            </dl>
          </Empty>
        )
      ) : (
        <ul className="scroll room-list">
          {rooms.map((room) => (
            <li key={room.id}>
              <RoomRow room={room} />
            </li>
          ))}
        </ul>
      )}
    </Frame>
  )
}
