import type { Openings, RoomCard } from '../../../src/protocol.ts'
import { exportedCard } from '../../present/rooms.ts'
import { Frame } from '../frame.tsx'
import { Empty, Fact, Section } from '../parts.tsx'
import { useLanguage, useLive, useRooms, useRoot, useServices } from '../services.ts'
import { Tabs } from '../tabs.tsx'
import { MemberChips } from './members.tsx'
import { NewRoom, OtherRooms } from './openings.tsx'
import { RoomState } from './summary.tsx'
import { Unsent } from './typed.tsx'

function RoomRow({ room }: { room: RoomCard }) {
  const { view } = useServices()
  const { words, format } = useLanguage()
  return (
    <button type="button" className="room" data-row={room.id} onClick={() => view.update({ room: room.id })}>
      <span className="agent-title">
        <bdi className="name">{room.name}</bdi>
        <span className="tag">{words.rooms.kinds[room.kind]}</span>
        <RoomState room={room} />
      </span>
      {room.goal && <span className="doing">{room.goal}</span>}
      {room.state === 'closed' ? (
        <span className="quiet">
          {words.rooms.opened(`${format.clock(room.createdAt, 'day')} ${format.clock(room.createdAt)}`)}
        </span>
      ) : (
        <MemberChips room={room} />
      )}
    </button>
  )
}

function RoomRows({ rooms }: { rooms: RoomCard[] }) {
  return (
    <ul>
      {rooms.map((room) => (
        <li key={room.id}>
          <RoomRow room={room} />
        </li>
      ))}
    </ul>
  )
}

function NoRooms({ openings: { kinds } }: { openings: Openings }) {
  const { words } = useLanguage()
  const { none, teamHelp, noPackage, groupHint } = words.rooms
  return (
    <Empty title={none} help={kinds.includes('team') ? teamHelp : kinds.length === 0 ? noPackage : undefined}>
      {kinds.includes('group') && (
        <dl className="hints">
          <Fact name={groupHint.when}>
            <code>{groupHint.command}</code>
          </Fact>
        </dl>
      )}
    </Empty>
  )
}

export function RoomsScreen() {
  const { link, snapshot } = useLive()
  const { words } = useLanguage()
  const session = useRoot()
  const rooms = useRooms()
  const openings = snapshot.openings[session ?? '']
  const closed = rooms.filter(({ state }) => state === 'closed').toSorted((a, b) => b.createdAt - a.createdAt)
  const takesText = (room: string) => rooms.some(({ id, actions }) => id === room && actions.includes('post'))
  const exported = () => ({ rooms: rooms.map((room) => exportedCard(room, link === 'live')) })
  return (
    <Frame heading={<Tabs />} exportName="rooms" exported={exported}>
      {session === undefined && <Empty title={words.rooms.noConversation} />}
      {session !== undefined && openings && (
        <>
          <div className="scroll room-list">
            {rooms.length === 0 && <NoRooms openings={openings} />}
            <RoomRows rooms={rooms.filter(({ state }) => state !== 'closed')} />
            <OtherRooms session={session} openings={openings} />
            {closed.length > 0 && (
              <Section title={words.rooms.earlier}>
                <RoomRows rooms={closed} />
              </Section>
            )}
          </div>
          <Unsent session={session} isOver={(room) => !takesText(room)} />
          <NewRoom session={session} openings={openings} />
        </>
      )}
    </Frame>
  )
}
