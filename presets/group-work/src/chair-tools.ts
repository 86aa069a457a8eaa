import { type Tool, tool, wordReason, wordReceipt } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { given, isFinished, labelOf, taskLine, tasksOf, wordTimeline } from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import type { Group } from './group/group.ts'
import type { Groups } from './group/groups.ts'
import { closingReason } from './group/report.ts'
import { addMember, removeMember } from './group/roster.ts'
import { membersOf } from './shared-tools.ts'

const RECENT_EVENTS = 20

const text = { type: 'string', required: true } as const

const recruit = {
  name: { ...text, description: 'Letters, digits, _ and -.' },
  role: text,
  instructions: { type: 'string' },
  model: { type: 'string', description: 'By default, yours.' },
  workspace: {
    type: 'string',
    enum: ['shared', 'own'],
    description: 'own: it writes only in its own copy, which you merge.',
  },
} as const

const stateOf = ({ room }: Group): object => ({
  room: room.name,
  state: room.stored.state,
  reason: wordReason(room.stored.reason),
})

function debug(group: Group, groups: Groups): object {
  const { room, muster, state } = group
  return {
    ...stateOf(group),
    tokens: { used: group.tokens, budget: state.budget },
    messagesWithoutProgress: { sent: room.stored.chatter, limit: groups.settings.maxMessagesWithoutProgress },
    members: membersOf(group).map((member) => {
      const { id } = room.member(member.name)
      const { awaitsApproval, shutdown } = group.stateOf(id)
      const agent = muster.agents.get(id)
      const unread = muster.delivery.due(id).filter(({ kind }) => kind === 'message').length
      return {
        ...member,
        activity: agent && muster.agents.views.activity(agent),
        unread,
        awaitsApproval: awaitsApproval || undefined,
        shutdown,
      }
    }),
    openTasks: tasksOf(room)
      .filter((task) => !isFinished(task))
      .map((task) => taskLine(task)),
    recent: room.timeline.slice(-RECENT_EVENTS).map(({ line }) => wordTimeline(line)),
  }
}

/** The tools that only a chair has. */
export const chairTools = (groups: Groups): Tool[] => [
  tool({
    name: 'room_open',
    description:
      'Open a room. Without a team, give name, goal, stopWhen and members. A member starts when it has a task or a message, and sees nothing of this conversation.',
    parameters: {
      team: {
        type: 'string',
        description:
          'One of the teams listed. It brings its members and tasks, so you need give only the goal.',
      },
      name: { type: 'string' },
      goal: { type: 'string' },
      stopWhen: { type: 'string', description: 'When you will close the room.' },
      members: {
        type: 'array',
        items: {
          type: 'object',
          additionalProperties: false,
          properties: recruit,
        },
      },
    },
    title: ({ name, team }) => `Open room: ${preview(name || team || '', 80)}`,
    async run(plan, caller) {
      await groups.open(caller, plan)
      const mergeCheck = await fenceOf(groups.muster).projectCheck(caller)
      return groups.look(caller.id, (group) => ({
        room: group.room.name,
        members: group.members.map(({ id, name }) => ({
          name,
          worker: group.stateOf(id).ownFolder ? group.agent(id)?.name : undefined,
        })),
        mergeCheck,
        tasks: plan.team ? tasksOf(group.room).map(taskLine) : undefined,
      }))
    },
  }),
  tool({
    name: 'room_member_add',
    description: 'Add a member.',
    parameters: {
      ...recruit,
      role: { type: 'string', description: 'Needed unless it replaces a member.' },
      replaces: {
        type: 'string',
        description: 'A member that is stopped, and whose role, tasks and copy this one takes over.',
      },
    },
    title: ({ name }) => `Add member: ${preview(name, 80)}`,
    async run({ replaces, ...member }, caller) {
      const tasks = await addMember(groups, caller, member, given(replaces))
      return { added: member.name.trim(), tasks: tasks.map(labelOf) }
    },
  }),
  tool({
    name: 'room_member_remove',
    description:
      'Stop a member and take it out of the room. Its tasks fall to you, and its copy can still be merged.',
    parameters: { name: text },
    title: ({ name }) => `Remove member: ${preview(name, 80)}`,
    async run({ name }, caller) {
      const { member, tasks } = await removeMember(groups, caller, name)
      return { removed: member.name, nowYours: tasks.map(labelOf) }
    },
  }),
  tool({
    name: 'room_pause',
    description: 'Hold every member at its next step. Their mail is kept.',
    parameters: {},
    title: () => 'Pause the room',
    run: (_args, { id }) => groups.pause(id, 'agent').then(() => groups.look(id, stateOf)),
  }),
  tool({
    name: 'room_resume',
    description: 'Let a paused room go on.',
    parameters: {},
    title: () => 'Resume the room',
    run: (_args, { id }) => groups.resume(id, 'agent').then(() => groups.look(id, stateOf)),
  }),
  tool({
    name: 'room_close',
    description:
      "Let members finish, stop the rest, and archive the room. Returns tasks, tokens and each member's last words and receipt.",
    parameters: { reason: { type: 'string' } },
    title: () => 'Close the room',
    async run({ reason }, { id }) {
      const report = await groups.close(id, closingReason(reason) ?? { code: 'closed-by-chair' })
      return {
        ...report,
        members: report.members.map((member) => ({
          ...member,
          receipt: wordReceipt(member.receipt),
        })),
      }
    },
  }),
  tool({
    name: 'room_debug',
    description:
      "Show the room's brakes, what each member is doing, unread mail and recent events. For when something seems stuck.",
    parameters: {},
    title: () => 'Inspect the room',
    readOnly: true,
    run: (_args, { id }) => groups.look(id, (group) => debug(group, groups)),
  }),
]
