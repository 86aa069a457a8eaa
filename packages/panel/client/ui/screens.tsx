import { type ReactNode, useState } from 'react'
import { AgentScreen } from './agent/screen.tsx'
import { AgentsScreen } from './agents/screen.tsx'
import { NeedsScreen } from './needs/screen.tsx'
import { KeepPlace, type Place } from './place.tsx'
import { RoomsScreen } from './rooms/list.tsx'
import { RoomScreen } from './rooms/screen.tsx'
import { useRooms, useServices, useView } from './services.ts'

const LISTS = { needs: NeedsScreen, agents: AgentsScreen, rooms: RoomsScreen }

interface Screen {
  /** That of the row which opens it. */
  id: string
  content: ReactNode
  back?: () => void
}

/** The screen that the person has chosen. Those that Back leads to keep their place while the panel is open. */
export function useScreen(): Screen {
  const { view } = useServices()
  const { agent, tab, room: chosen, needyRoom } = useView()
  const room = useRooms().find(({ id }) => tab === 'rooms' && id === chosen)
  const [places] = useState(() => new Map<string, Place>())
  if (agent)
    return {
      id: agent,
      content: <AgentScreen key={agent} id={agent} />,
      back: () => view.update({ agent: undefined }),
    }

  const id = room?.id ?? tab
  const place = places.get(id) ?? { scrollTop: 0, revealed: new Map() }
  places.set(id, place)
  const List = LISTS[tab]
  const back = () =>
    view.update({ tab: id === needyRoom ? 'needs' : tab, room: undefined, needyRoom: undefined })
  return {
    id,
    content: (
      <KeepPlace key={id} place={place}>
        {room ? <RoomScreen room={room} back={back} /> : <List />}
      </KeepPlace>
    ),
    back: room && back,
  }
}
