import { useMemo } from 'react'
import type { RoomCard, RoomEvent } from '../../../src/protocol.ts'
import { finishedCount } from '../../present/rooms.ts'
import { Frame } from '../frame.tsx'
import { Choice, Empty, useReveal } from '../parts.tsx'
import { useLanguage, useLive, useServices, useView } from '../services.ts'
import { Posts } from './posts.tsx'

import { RoomSummary } from './summary.tsx'
import { Tasks } from './tasks.tsx'

function Events({ events }: { events: RoomEvent[] }) {
  const { words, format } = useLanguage()
  const [shown, more] = useReveal(events.toReversed())
  return (
    <div className="scroll events" tabIndex={0}>
      <ol>
        {shown.map(({ id, at, line, text }) => (
          <li key={id}>
            <time title={format.clock(at, 'day')}>{format.clock(at, 'second')}</time>
            <p>{words.event({ line, text })}</p>
          </li>
        ))}
      </ol>
      {more}
    </div>
  )
}

export function RoomScreen({ room }: { room: RoomCard }) {
  const { view } = useServices()
  const { roomTab } = useView()
  const { snapshot } = useLive()
  const { words } = useLanguage()

  const tasks = useMemo(() => Object.values(snapshot.tasks), [snapshot.tasks])

  const [posts, events] = [Object.values(snapshot.posts), Object.values(snapshot.events)]
  const progress = room.opened && tasks.length > 0 && (
    <span className="count" data-status="unknown">
      {finishedCount(room, tasks)}/{room.tasksMade}
    </span>
  )
  const { tabs } = words.rooms
  return (
    <Frame
      back={() => view.update({ room: undefined })}
      heading={
        <>
          <h2 title={room.name}>{room.name}</h2>
          <span className="tag">{words.rooms.kinds[room.kind]}</span>
        </>
      }
      exportName="room"
      exported={() => ({ room, ...(room.opened && { posts, tasks, timeline: events }) })}
    >
      <RoomSummary room={room} />
      <div className="room-tabs">
        <Choice
          className="tabs"
          label={room.name}
          options={{
            ...tabs,
            tasks: (
              <>
                {tabs.tasks} {progress}
              </>
            ),
          }}
          value={roomTab}
          onChange={(roomTab) => view.update({ roomTab })}
        />
      </div>
      {!room.opened ? (
        <Empty title={words.loading} />
      ) : roomTab === 'posts' ? (
        <Posts room={room} posts={posts} />
      ) : roomTab === 'tasks' ? (
        <Tasks room={room} tasks={tasks} />
      ) : (
        <Events events={events} />
      )}
    </Frame>
  )
}
