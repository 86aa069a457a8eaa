import { CHECK_PARAMETER, type Tool, tool, wordReason } from '@dsh-muster/runtime'
import {
  addTask,
  boardOf,
  forModel,
  inputsOf,
  type TaskOutcome,
  tasksOf,
  type TaskView,
} from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import type { Group } from './group/group.ts'
import type { Groups } from './group/groups.ts'
import { send } from './group/messages.ts'
import { settleResults } from './group/results.ts'
import { labels } from './group/supervise.ts'
import { checkBy } from './group/update.ts'

const text = { type: 'string' } as const
const taskId = { oneOf: [text, { type: 'integer' }] } as const
const status = { type: 'string', enum: ['pending', 'in_progress', 'completed', 'cancelled'] } as const
const depends_on = {
  type: 'array',
  items: taskId,
  description: 'Tasks that must be completed first.',
} as const

function shown(task: TaskView, reader = ''): object {
  const { title, ...rest } = forModel(task, reader)
  return { id: task.id, subject: title, ...rest }
}

/** Its caller has just given the result, and needs no receipt of its own work. */
const outcome = ({ task, nowReady }: TaskOutcome, reader?: string): object => ({
  ...shown({ ...task, result: undefined, receipt: undefined }, reader),
  nowReady: nowReady.length > 0 ? nowReady.map((each) => shown(each, reader)) : undefined,
})

export function membersOf({ room }: Group) {
  return room.members.map((member) => {
    const standing = room.rules.statusOf(room, member)
    return { name: member.name, role: member.role, ...standing, reason: wordReason(standing.reason) }
  })
}

/** Why a message will not be read soon, if it will not. */
function delay(group: Group, from: string, recipients: { id: string; name: string }[]): string | undefined {
  const { state, reason } = group.room.stored
  if (state === 'paused')
    return `The room is paused (${wordReason(reason)}). Members read this once it is resumed.`
  const halted = recipients.flatMap(({ id, name }) => {
    const { status: now = 'done' } = group.agent(id) ?? {}
    return ['failed', 'stopped', 'paused', 'interrupted'].includes(now) ? [`${name} is ${now}`] : []
  })
  const revived = from === group.chair && recipients.length === 1
  return halted.length > 0 && !revived
    ? `${halted.join(', ')}: it reads this only if the chair continues it by name.`
    : undefined
}

/** The tools of the chair and of every member. */
export const sharedTools = (groups: Groups): Tool[] => [
  tool({
    name: 'room_send',
    description: 'Send a message in your room. It is read at the next step; replies reach you by themselves.',
    parameters: {
      to: { ...text, required: true, description: 'A member, "chair", or "*" for all.' },
      message: {
        oneOf: [text, { type: 'object', additionalProperties: true }],
        required: true,
        description: 'Text, or a JSON protocol message.',
      },
    },
    title: ({ to, message }) =>
      `To ${to}: ${preview(typeof message === 'string' ? message : JSON.stringify(message), 80)}`,
    run: ({ to, message }, { id }) =>
      groups.act(id, 'agent', (group, author) => {
        const { recipients } = send(
          group,
          author,
          to,
          typeof message === 'string' ? message : JSON.stringify(message),
        )
        return { to: recipients.map(({ name }) => name), note: delay(group, id, recipients) }
      }),
  }),
  tool({
    name: 'room_members',
    description: 'List the members with role and status. "done" means idle.',
    parameters: {},
    title: () => 'List members',
    readOnly: true,
    run: (_args, { id }) => groups.look(id, (group) => ({ members: membersOf(group) })),
  }),
  tool({
    name: 'room_task_create',
    description: 'Add a task. Its owner, or else every member, is woken when it is ready.',
    parameters: {
      subject: { ...text, required: true },
      description: text,
      owner: { ...text, description: "A member's name. Leave it out for anyone." },
      depends_on,
      check: { ...CHECK_PARAMETER, description: `${CHECK_PARAMETER.description} Only the chair sets one.` },
    },
    title: ({ subject }) => `Add task: ${preview(subject, 80)}`,
    run: ({ subject, description, owner, depends_on: after, check }, { id }) =>
      groups.act(id, 'agent', (group, author) =>
        outcome(
          addTask(group.room, author, {
            check: checkBy(group, author, check),
            title: subject,
            description,
            owner: owner?.trim() === '*' ? undefined : owner,
            dependsOn: after?.map(String),
          }),
        ),
      ),
  }),
  tool({
    name: 'room_task_list',
    description: 'List the tasks, with their results.',
    parameters: { status },
    title: () => 'List tasks',
    readOnly: true,
    run: (args, { id }) =>
      groups.look(id, ({ room }) => ({
        tasks: tasksOf(room)
          .filter((task) => task.status === (args.status ?? task.status))
          .map((task) => shown(task, room.member(id).name)),
      })),
  }),
  tool({
    name: 'room_task_update',
    description:
      'Change a task. in_progress claims it, and of several claims one wins. completed runs its check first. pending hands it back, or sends back a completed task that yours depends on.',
    parameters: {
      id: { ...taskId, required: true },
      status,
      result: {
        ...text,
        description: 'With completed: what you did or concluded, for those who go on from it.',
      },
      reason: { ...text, description: 'With pending or cancelled: what is wrong.' },
      owner: { ...text, description: 'A member, or "*" for anyone.' },
      subject: text,
      description: text,
      depends_on: {
        ...depends_on,
        description: 'Replaces the list. To empty it, send [] and no other change.',
      },
      check: text,
    },
    title: (args) => `Task ${args.id}: ${args.status ?? 'update'}`,
    async run({ id: task, subject, depends_on: after, ...rest }, { id, signal }) {
      const update = { ...rest, title: subject, dependsOn: after?.map(String) }
      // Its owner has had these with the news that it is ready.
      const wasTold = await groups.look(id, ({ room }) => boardOf(room).find(String(task)).owner?.id === id)
      const { check, next, ...updated } = await groups.completions.update(
        id,
        'agent',
        String(task),
        update,
        signal,
      )
      const claims = update.status === 'in_progress'
      // One that starts on another task may not end its turn for a long time.
      if (claims) await groups.act(id, 'agent', (group) => settleResults(group, id, undefined))
      return groups.look(id, ({ room }) => {
        const board = boardOf(room)
        const changed = board.find(updated.task.id)
        const blocked =
          update.status === 'cancelled'
            ? board.open.filter(({ dependsOn }) => dependsOn.includes(changed.number))
            : []
        const isListKept = after?.length === 0 && board.blockers(changed).length > 0
        const inputs = claims && !wasTold ? inputsOf(board, changed) : []
        return {
          ...outcome(updated, room.member(id).name),
          ...(check && { check }),
          dependencies: isListKept
            ? 'Unchanged. To empty depends_on, send it with no other change.'
            : undefined,
          buildsOn: inputs.length > 0 ? inputs : undefined,
          next:
            blocked.length > 0
              ? `These still depend on it, and wait until you change their depends_on or cancel them: ${labels(blocked)}.`
              : next,
        }
      })
    },
  }),
]
