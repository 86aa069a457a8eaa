import { AgentScreen } from './agent/screen.tsx'
import { AgentsScreen } from './agents/screen.tsx'
import { RoomsScreen } from './rooms/list.tsx'
import { RoomScreen } from './rooms/screen.tsx'
import { useRooms, useServices, useView } from './services.ts'

/** The screen that the person has chosen. Its id is that of the row which opens it. */
export function useScreen() {
  const { view } = useServices()
  const { agent, tab, room: chosen } = useView()
  const room = useRooms().find(({ id }) => tab === 'rooms' && id === chosen)
  if (agent)
    return {
      id: agent,
      content: <AgentScreen key={agent} id={agent} />,
      back: () => view.update({ agent: undefined }),
    }
  if (room)
    return {
      id: room.id,
      content: <RoomScreen key={room.id} room={room} />,
      back: () => view.update({ room: undefined }),
    }
  return { id: tab, content: tab === 'rooms' ? <RoomsScreen /> : <AgentsScreen /> }
}
