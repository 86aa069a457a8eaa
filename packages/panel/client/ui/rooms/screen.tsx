import { type ReactNode, useMemo } from 'react'
import type { RoomCard, RoomEvent } from '../../../src/protocol.ts'
import { exportedCard, exportOf, finishedCount } from '../../present/rooms.ts'
import { Frame } from '../frame.tsx'
import { Choice, Empty } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useLanguage, useLive, useServices, useView } from '../services.ts'
import { Members } from './members.tsx'
import { Posts } from './posts.tsx'
import { RoomSummary } from './summary.tsx'
import { Tasks } from './tasks.tsx'
import { Transcript } from './transcript.tsx'
import { Unsent } from './typed.tsx'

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

export function RoomScreen({ room, back }: { room: RoomCard; back: () => void }) {
  const { view } = useServices()
  const { roomTab } = useView()
  const { snapshot, link } = useLive()
  const { words } = useLanguage()

  const tasks = useMemo(() => Object.values(snapshot.tasks), [snapshot.tasks])

  const [posts, events] = [Object.values(snapshot.posts), Object.values(snapshot.events)]
  const progress = room.opened && tasks.length > 0 && (
    <span className="count" data-status="unknown">
      {finishedCount(room, tasks)}/{room.tasksMade}
    </span>
  )
  const { transcript, ...tabs } = words.rooms.tabs
  const tab = roomTab === 'transcript' && !room.transcript ? 'posts' : roomTab
  const contents = {
    posts: <Posts room={room} posts={posts} />,
    tasks: <Tasks room={room} tasks={tasks} />,
    members: <Members room={room} />,
    events: <Events events={events} />,
    transcript: <Transcript room={room} />,
  }
  const exported = () => ({
    room: exportedCard(room, link === 'live'),
    ...(room.opened && { ...exportOf(room, posts, tasks, words.rooms.former), timeline: events }),
  })
  return (
    <Frame
      back={back}
      heading={
        <>
          <h2 title={room.name}>{room.name}</h2>
          <span className="tag">{words.rooms.kinds[room.kind]}</span>
        </>
      }
      exportName="room"
      exported={exported}
    >
      <RoomSummary room={room} />
      <div className="room-tabs">
        <Choice
          className="tabs"
          label={room.name}
          options={
            {
              ...tabs,
              tasks: (
                <>
                  {tabs.tasks} {progress}
                </>
              ),
              ...(room.transcript && { transcript }),
            } as Record<typeof tab, ReactNode>
          }
          value={tab}
          onChange={(roomTab) => view.update({ roomTab })}
        />
      </div>
      {room.opened ? contents[tab] : <Empty title={words.loading} />}
      {!room.actions.includes('post') && <Unsent session={room.session} isOver={(id) => id === room.id} />}
    </Frame>
  )
}
