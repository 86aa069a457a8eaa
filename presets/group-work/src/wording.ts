import { type Muster, readPersona, type SessionInfo } from '@dsh-muster/runtime'
import { isFinished, taskLine, tasksOf } from '@dsh-muster/runtime/rooms'
import { clip, listOf } from '@dsh-muster/runtime/text'
import { type Group, GROUP_ROW } from './group/group.ts'
import type { Wording } from './group/open.ts'
import { RECIPE } from './preset.ts'

const LISTED_TASKS = 40
const TASK_CHARS = 120

const MEMBER = `You are a member of a room of agents that share one goal. The chair leads it and speaks with the person.

- Others hear only what you send with room_send. Send to the one who needs it: a finding, a question, an objection. Use "*" only in a discussion, and "chair" only for a decision, an obstacle or the final outcome.
- Never send thanks, acknowledgements or agreement that no one asked for. Do not answer a message that asks nothing of you.
- Messages and ready tasks come to you by themselves. Never poll or sleep: end your turn.
- Set a task to in_progress in the same reply as your first step on it. Take a free task only if it fits your role, and leave it if your claim is refused. Change only the files that are yours.
- When the work is finished, set the task to completed and put in \`result\` all that those who go on from it need. They get that by themselves, with your files if they have a copy, so send no message about it. If you cannot finish, tell the chair why.
- If work that your task builds on is wrong, do not complete your task and do not mend that work. Set its task to pending, with a \`reason\` that says what to change, and end your turn. You are woken when it comes back.
- In a discussion, make one point a message and give your reason. Change your mind only for a better reason.
- If told to get a plan approved, send the chair {"type":"plan_approval_request","plan":"…"} and end your turn.
- On a shutdown_request, leave your files in working order, send the chair {"type":"shutdown_response","approve":true} and end your turn.
- If you have nothing to do or to add, reply with the one word IDLE. Any other closing text may wake the chair.`

/** The preset's persona, less its first line: what a chair in another preset has to be told. */
export function chairInstructions(): string {
  const persona = readPersona(RECIPE)
  return persona.slice(persona.indexOf('# ')).trim()
}

/** What is left of the preset's persona for an agent that does not chair. */
export const codingAgent = ({ cwd }: SessionInfo): string =>
  `You are a coding agent${cwd ? ` in the workspace ${cwd}` : ''}.`

interface Seat {
  name: string
  role: string | null
}

const roster = (seats: Seat[]): string => seats.map(({ name, role }) => `${name} (${role})`).join(', ')

const charter = (goal: string, stopWhen: string, members: Seat[]): string =>
  `Goal: ${goal}\nThe room closes when: ${stopWhen}\nMembers: ${roster(members)}`

const identity = (room: string, { name, role }: Seat, instructions: string | undefined): string =>
  `You are ${name} in the room ${JSON.stringify(room)}. Your role: ${role}${instructions ? `\nYour instructions: ${instructions}` : ''}`

function standing(group: Group, id: string): string {
  const { room, state, members } = group
  const self = room.member(id)
  const open = tasksOf(room)
    .filter((task) => !isFinished(task))
    .sort((a, b) => Number(b.owner === self.name) - Number(a.owner === self.name))
    .map((task) => clip(taskLine(task), TASK_CHARS))
  return [
    id === group.chair
      ? `You are the chair of the room ${JSON.stringify(room.name)}, which is ${room.stored.state}.`
      : identity(room.name, self, group.stateOf(id).instructions),
    charter(state.goal, state.stopWhen, members),
    `Open tasks: ${listOf(open, LISTED_TASKS) || 'none'}`,
  ].join('\n')
}

export const wordingFor = ({ host }: Muster): Wording => ({
  persona: (chair) => `${codingAgent(chair)}\n\n${MEMBER}`,
  firstPrompt: ({ name, goal, stopWhen, members }, member, { ofRole, ofProject }) =>
    [
      identity(name, member, member.instructions),
      charter(goal, stopWhen, members),
      ofProject &&
        `The project is tested with ${JSON.stringify(ofProject)}, and work is merged only if that passes.`,
      ofRole && `Any task of yours is completed only if ${JSON.stringify(ofRole)} passes where you work.`,
    ]
      .filter(Boolean)
      .join('\n'),
  reminder(id, group) {
    const session = host.sessions.info(id)
    const lacksPersona = session?.parent === undefined && session?.preset !== GROUP_ROW
    return [group && standing(group, id), lacksPersona && chairInstructions()].filter(Boolean).join('\n\n')
  },
})
