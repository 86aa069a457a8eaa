import { type Muster, MusterError, type SessionInfo } from '@dsh-muster/runtime'
import { given, taskId } from '@dsh-muster/runtime/rooms'
import { nameKey } from '@dsh-muster/runtime/text'
import type { RoomPlan } from './open.ts'

const ALL_DONE = 'Every task is completed, and the results accept the work.'

/** What a chair has given, and for the rest what the team's file says. Members that it gives join the team's. */
export async function planOf(
  { roles }: Muster,
  chair: SessionInfo,
  typed: Partial<RoomPlan> & { team?: string },
): Promise<RoomPlan> {
  const name = given(typed.team)
  const { goal = '', stopWhen = '', members = [] } = typed
  if (name === undefined) return { name: typed.name ?? '', goal, stopWhen, members }
  const team = await roles.team(chair, name)
  if (!given(goal) && !team.goal) throw new MusterError('empty', { what: 'goal' })
  const idOf = (own: string): string => taskId(team.tasks.findIndex(({ id }) => id === own) + 1)
  return {
    name: given(typed.name) ?? team.name,
    goal: [team.goal, given(goal)].filter(Boolean).join('\n\n'),
    stopWhen: given(stopWhen) ?? team.stopWhen ?? ALL_DONE,
    members: [...team.members.map((member) => ({ ...member, role: member.role ?? member.name })), ...members],
    tasks: team.tasks.map(({ subject, description, owner, dependsOn, check }) => ({
      title: subject,
      description,
      owner,
      dependsOn: dependsOn.map(idOf),
      check,
    })),
  }
}

/** The team that a briefing starts with, as in `name: the work`. Any other word before a colon belongs to the briefing. */
export async function teamIn(
  { roles }: Muster,
  chair: SessionInfo,
  input: string,
): Promise<{ team: string; goal: string } | undefined> {
  const [, team = '', goal = ''] = /^([^:：\n]+)(?:[:：]([^]*))?$/.exec(input) ?? []
  const isTeam = (await roles.names(chair, 'teams')).some((name) => nameKey(name) === nameKey(team))
  return isTeam ? { team, goal: goal.trim() } : undefined
}
