import { type Muster, MusterError } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { wordTimeline } from '@dsh-muster/runtime/rooms'
import { withReason } from './cards.ts'
import { count, id, maybeId } from './fields.ts'
import type { Snapshot } from './protocol.ts'
import * as z from 'zod/mini'

type RoomTables = Pick<Snapshot, 'rooms' | 'openings' | 'posts' | 'tasks' | 'events'>

const keyed = <Row>(rows: Row[], keyOf: (row: Row) => string | number): Record<string, Row> =>
  Object.fromEntries(rows.map((row) => [keyOf(row), row]))

const worded = ({ message, phrase }: MusterError) => ({ message, phrase })

/** The rooms of a conversation, and what it may see inside the one that is open. */
export async function roomsOf(
  { rooms }: Muster,
  session: string,
  open: string | undefined,
): Promise<RoomTables> {
  const overview = await rooms.overview(session, open)
  const cards = overview.rooms.map(({ reason, members, ...room }) => ({
    ...room,
    ...withReason(reason),
    members: members.map(({ reason: why, ...member }) => ({ ...member, ...withReason(why) })),
    session,
    opened: room.id === open,
  }))
  const { whyNotCreate: why, ...openings } = overview.openings
  const { posts = [], tasks = [], timeline = [] } = overview.contents ?? {}
  const moments = [...Map.groupBy(timeline, ({ at }) => at).values()]
  const events = moments.flatMap((moment) =>
    moment.map((event, nth) => ({ ...event, text: wordTimeline(event.line), id: `${event.at}-${nth}` })),
  )
  return {
    rooms: keyed(cards, (card) => card.id),
    openings: { [session]: { ...openings, whyNotCreate: why && worded(new MusterError(...why)) } },
    posts: keyed(posts, (post) => post.number),
    tasks: keyed(tasks, (task) => task.id),
    events: keyed(events, (event) => event.id),
  }
}

export function roomActions({ rooms }: Muster) {
  const visit = z.strictObject({ session: id, room: id })
  const newTask = z.strictObject({ title: z.string(), owner: maybeId, dependsOn: z.array(id) })
  const maybeText = z.optional(z.string())
  const newMember = z.strictObject({
    name: z.string(),
    role: z.string(),
    workspace: z.optional(z.enum(['shared', 'own'])),
  })
  return {
    createRoom: endpoint({ session: id, name: z.string(), as: maybeText }, ({ session, name, as }) =>
      rooms.teams.create(session, name, as),
    ),
    joinRoom: endpoint({ visit, as: maybeText }, ({ visit, as }) =>
      rooms.teams.join(visit.session, visit.room, as),
    ),
    leaveRoom: endpoint({ visit }, async ({ visit }) => {
      await rooms.teams.leave(visit)
    }),
    addMember: endpoint({ visit, member: newMember }, ({ visit, member }) => rooms.addMember(visit, member)),
    removeMember: endpoint({ visit, member: id }, ({ visit, member }) => rooms.removeMember(visit, member)),
    transcript: endpoint({ visit }, ({ visit }) => rooms.transcript(visit)),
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
    unassignTask: endpoint({ visit, task: id }, async ({ visit, task }) => {
      await rooms.updateTask(visit, task, { owner: '*' })
    }),
    reopenTask: endpoint({ visit, task: id, reason: maybeText }, async ({ visit, task, reason }) => {
      await rooms.updateTask(visit, task, { status: 'pending', reason })
    }),
    cancelTask: endpoint({ visit, task: id, reason: maybeText }, async ({ visit, task, reason }) => {
      await rooms.updateTask(visit, task, { status: 'cancelled', reason })
    }),
    pauseGroup: endpoint({ visit }, ({ visit }) => rooms.pause(visit)),
    resumeGroup: endpoint({ visit, budget: z.optional(count) }, ({ visit, budget }) =>
      rooms.resume(visit, budget),
    ),
    closeGroup: endpoint({ visit }, ({ visit }) => rooms.close(visit)),
  }
}
