import { type Caller, type Muster, type Tool, tool, wordReason } from '@dsh-muster/runtime'
import {
  addTask,
  claimTask,
  completeTask,
  forModel,
  type Post,
  post,
  replacedBy,
  type TaskOutcome,
  type Visit,
} from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import { shownPosts, shownTasks } from './team/names.ts'
import { takeBack } from './team/questions.ts'
import { transferTask } from './team/transfer.ts'

const PAGE_CHARS = 16_000
const PAGE_POSTS = 50
const HELD =
  'Kept, but delivered to no one: agents have posted too often with no word from a person and no task completed. Stop posting, and tell your person.'

const text = { type: 'string', required: true } as const
const room_id = { ...text, description: 'Its name or id.' } as const
const task_id = { oneOf: [{ type: 'string' }, { type: 'integer' }], required: true } as const

const visit = ({ id }: Caller, room: string): Visit => ({ session: id, room, kind: 'team' })

const outcome = ({ task, nowReady }: TaskOutcome, reader = ''): object => ({
  ...forModel(task, reader),
  nowReady: nowReady.length > 0 ? nowReady.map(({ id, title, owner }) => ({ id, title, owner })) : undefined,
})

/** As many of the first posts as fit a page. */
function firstPage(posts: Post[]): Post[] {
  let chars = 0
  return posts
    .slice(0, PAGE_POSTS)
    .filter((each, nth) => (chars += each.text.length) <= PAGE_CHARS || nth === 0)
}

function postTools({ rooms }: Muster): Tool[] {
  return [
    tool({
      name: 'room_list_rooms',
      description: 'List your team rooms and their members.',
      parameters: {},
      title: () => 'List rooms',
      readOnly: true,
      run: async (_args, { id: session }) => ({
        rooms: (await rooms.list(session, 'team')).map(({ id, name, you, reason, members }) => ({
          id,
          name,
          you,
          held: wordReason(reason),
          members: members.map((member) => ({ name: member.name, status: member.status })),
        })),
      }),
    }),
    tool({
      name: 'room_post',
      description:
        'Post to a team room. Each recipient reads it at its next step; replies reach you by themselves.',
      parameters: {
        room_id,
        text,
        to: { type: 'string', description: 'Only this member sees it.' },
        replace: { type: 'boolean', description: 'Withdraw your last unread post to the same audience.' },
      },
      title: (args) => `Post to ${args.to || args.room_id}: ${preview(args.text, 80)}`,
      run: (args, caller) =>
        rooms.act(visit(caller, args.room_id), 'agent', (room, author) => {
          const to = args.to?.trim().replace(/^(\*|all)$/i, '')

          const { number, held, recipients } = post(room, author, args.text, to ? room.member(to) : undefined)
          const withdrawn = args.replace && !held ? replacedBy(room, author, number) : []
          for (const each of withdrawn) takeBack(room, each)
          return {
            number,
            to: recipients.map(({ name }) => name),
            withdrawn: args.replace ? withdrawn : undefined,
            held: held ? HELD : undefined,
          }
        }),
    }),
    tool({
      name: 'room_read',
      description: "Read a room's earlier posts: the latest, or those after a number.",
      parameters: { room_id, since: { type: 'integer' } },
      keepZero: ['since'],
      title: (args) => `Read ${args.room_id}`,
      readOnly: true,
      run: ({ room_id: typed, since }, caller) =>
        rooms.look(visit(caller, typed), (room) => {
          const all = shownPosts(room, caller.id, since)
          const page = since === undefined ? firstPage(all.toReversed()).reverse() : firstPage(all)
          const left = all.length - page.length
          return {
            posts: page.map(({ number, from, origin, to, state, text: said }) => ({
              number,
              from,
              origin,
              to: to ?? undefined,
              state: state === 'sent' ? undefined : state,
              text: said,
            })),
            ...(left > 0 &&
              (since === undefined ? { earlier: left } : { later: left, nextSince: page.at(-1)?.number })),
          }
        }),
    }),
  ]
}

function taskTools(muster: Muster): Tool[] {
  const { rooms } = muster
  return [
    tool({
      name: 'room_list_tasks',
      description: "List a room's tasks.",
      parameters: { room_id },
      title: (args) => `List the tasks of ${args.room_id}`,
      readOnly: true,
      run: (args, caller) =>
        rooms.look(visit(caller, args.room_id), (room) => {
          const tasks = shownTasks(room).map((task) => forModel(task, room.member(caller.id).name))
          return { tasks, finishedAndDropped: room.stored.lastTask - tasks.length || undefined }
        }),
    }),
    tool({
      name: 'room_create_task',
      description: "Add a task to a room's board.",
      parameters: {
        room_id,
        title: text,
        description: { type: 'string' },
        assignee: { type: 'string', description: 'A member, or "me".' },
        depends_on: {
          type: 'array',
          items: { oneOf: task_id.oneOf },
          description: 'Tasks that must be completed first.',
        },
      },
      title: (args) => `Add task: ${preview(args.title, 80)}`,
      run: ({ room_id: typed, title, description, assignee, depends_on }, caller) =>
        rooms.act(visit(caller, typed), 'agent', (room, author) =>
          outcome(
            addTask(room, author, {
              title,
              description,
              owner: assignee,
              dependsOn: depends_on?.map(String),
            }),
          ),
        ),
    }),
    tool({
      name: 'room_claim_task',
      description: 'Start on a task that is free or yours. Of several claims, one wins.',
      parameters: { room_id, task_id },
      title: (args) => `Claim ${args.task_id}`,
      run: (args, caller) =>
        rooms.act(visit(caller, args.room_id), 'agent', (room, author) =>
          outcome(claimTask(room, author, String(args.task_id)), author.name),
        ),
    }),
    tool({
      name: 'room_complete_task',
      description: 'Mark your task completed.',
      parameters: { room_id, task_id },
      title: (args) => `Complete ${args.task_id}`,
      run: (args, caller) =>
        rooms.act(visit(caller, args.room_id), 'agent', (room, author) =>
          outcome(completeTask(room, author, String(args.task_id))),
        ),
    }),
    tool({
      name: 'room_transfer_task',
      description: 'Hand a task to another member. Your person is asked to approve.',
      parameters: { room_id, task_id, to: text },
      title: (args) => `Transfer ${args.task_id} to ${args.to}`,
      run: async (args, caller) =>
        outcome(
          await transferTask(muster, caller, visit(caller, args.room_id), {
            task: String(args.task_id),
            to: args.to,
          }),
        ),
    }),
  ]
}

export const roomTools = (muster: Muster): Tool[] => [...postTools(muster), ...taskTools(muster)]
