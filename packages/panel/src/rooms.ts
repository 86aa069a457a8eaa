import type { Muster } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { wordTimeline } from '@dsh-muster/runtime/rooms'
import { withReason } from './cards.ts'
import { count, id, maybeId } from './fields.ts'
import type { Snapshot } from './protocol.ts'
import * as z from 'zod/mini'

type RoomTables = Pick<Snapshot, 'rooms' | 'posts' | 'tasks' | 'events'>

const keyed = <Row>(rows: Row[], keyOf: (row: Row) => string | number): Record<string, Row> =>
  Object.fromEntries(rows.map((row) => [keyOf(row), row]))

/** The rooms of a conversation, and what it may see inside the one that is open. */
export async function roomsOf(
  { rooms }: Muster,
  session: string,
  open: string | undefined,
): Promise<RoomTables> {
  const cards = (await rooms.list(session)).map(({ reason, members, ...room }) => ({
    ...room,
    ...withReason(reason),
    members: members.map(({ reason: why, ...member }) => ({ ...member, ...withReason(why) })),
    session,
    opened: room.id === open,
  }))
  const tables = { rooms: keyed(cards, (card) => card.id), posts: {}, tasks: {}, events: {} }
  if (open === undefined || !cards.some(({ opened }) => opened)) return tables

  const { posts, tasks, timeline } = await rooms.view({ session, room: open })
  const moments = [...Map.groupBy(timeline, ({ at }) => at).values()]
  const events = moments.flatMap((moment) =>
    moment.map((event, nth) => ({ ...event, text: wordTimeline(event.line), id: `${event.at}-${nth}` })),
  )
  return {
    ...tables,
    posts: keyed(posts, (post) => post.number),
    tasks: keyed(tasks, (task) => task.id),
    events: keyed(events, (event) => event.id),
  }
}

export function roomActions({ rooms }: Muster) {
  const visit = z.strictObject({ session: id, room: id })
  const newTask = z.strictObject({ title: z.string(), owner: maybeId, dependsOn: z.array(id) })
  return {
    post: endpoint({ visit, text: z.string(), to: maybeId }, async ({ visit, text, to }) => {
      await rooms.post(visit, text, to)
    }),
    addTask: endpoint({ visit, task: newTask }, async ({ visit, task }) => {
      await rooms.addTask(visit, task)
    }),
    assignTask: endpoint({ visit, task: id, to: id }, async ({ visit, task, to }) => {
      await rooms.assignTask(visit, task, to)
    }),
    completeTask: endpoint({ visit, task: id }, async ({ visit, task }) => {
      await rooms.completeTask(visit, task)
    }),
    pauseGroup: endpoint({ visit }, ({ visit }) => rooms.pause(visit)),
    resumeGroup: endpoint({ visit, budget: z.optional(count) }, ({ visit, budget }) =>
      rooms.resume(visit, budget),
    ),
    closeGroup: endpoint({ visit }, ({ visit }) => rooms.close(visit)),
  }
}
