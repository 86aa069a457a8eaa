// Members that come and go while the room is open.
import { MusterError, type SessionInfo } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import {
  changeBoard,
  type Holder,
  isFinished,
  type Member,
  type Objection,
  type Origin,
  refuse,
  type Task,
} from '@dsh-muster/runtime/rooms'
import { nameKey } from '@dsh-muster/runtime/text'
import { Group } from './group.ts'
import type { Groups } from './groups.ts'
import { checkRecruit, enlist, freeNames, type Recruit } from './recruits.ts'
import { settleResults } from './results.ts'
import { checkIdle, labels, releaseWaiters } from './supervise.ts'
import { allToChair, WHAT_NOW } from './to-chair.ts'

export const whyNotRemove = (group: Group, { id }: Member): Objection | undefined =>
  group.whyNothingNew ?? (id === group.chair ? ['self-addressed/chair'] : undefined)

/** `staying` counts the members that would be there beside the new one. */
export const whyNotAdd = (group: Group, staying: number, limit: number): Objection | undefined =>
  group.whyNothingNew ?? (staying >= limit ? ['bad-members', { count: staying + 1, limit }] : undefined)

function leaverNamed(group: Group, typed: string): Member {
  const member = group.room.member(typed)
  refuse(whyNotRemove(group, member))
  return member
}

async function stop({ muster: { agents } }: Groups, chair: SessionInfo, { id }: Member): Promise<void> {
  const agent = (await agents.tree(chair, 'change')).require(id)
  await agents.steering.stop(agent, chair.id, { code: 'removed-from-room' })
  if (agent.status === 'paused') agents.retire(id, { code: 'removed-from-room' })
}

/** Takes a stopped member out of the room. No one is left waiting for it. */
function dismiss(group: Group, { id, name }: Member): void {
  const { room } = group
  group.set({ leavers: [...(group.state.leavers ?? []), room.member(id)] })
  room.removeMember(id)
  for (const waiter of releaseWaiters(group, id))
    room.tell(waiter.id, `${name} has left the room and will not answer you.`, {
      wake: false,
      about: `left:${id}`,
    })
}

/** Returns the tasks that have fallen to the chair. The member's copy stays, to be merged or discarded. */
export async function removeMember(
  groups: Groups,
  chair: SessionInfo,
  typed: string,
  origin: Origin = 'agent',
): Promise<{ member: Member; tasks: Task[] }> {
  const { member, wasBusy } = await groups.look(chair.id, (group) => {
    const leaver = leaverNamed(group, typed)
    return { member: leaver, wasBusy: group.isBusy(leaver.id) }
  })
  await stop(groups, chair, member)
  return groups.act(chair.id, origin, (group, author) => {
    settleResults(group, member.id, undefined)
    const tasks = allToChair(group, member.id)
    dismiss(group, member)
    group.room.log({ code: 'removed-by-owner', params: { name: member.name, by: author.name, origin } })
    if (origin === 'person') {
      const yours = tasks.length > 0 ? ` What it held falls to you: ${labels(tasks)}. ${WHAT_NOW}` : ''
      group.tellChair(
        `person:${member.id}`,
        `The person removed ${member.name} from the room.${yours}`,
        tasks.length > 0,
      )
      // The chair may be asleep until this member's turn ends, and now it never will.
      if (wasBusy && tasks.length === 0) {
        group.set({ idleCheckDue: true, unheard: true })
        checkIdle(group)
      }
    }
    return { member, tasks }
  })
}

function assertRoomFor(group: Group, name: string, leaver: Member | undefined, limit: number): void {
  const staying = group.members.filter(({ id }) => id !== leaver?.id)
  if (staying.some((member) => nameKey(member.name) === nameKey(name)))
    throw new MusterError('name-taken', { name })
  refuse(whyNotAdd(group, staying.length, limit))
}

/** Returns the open tasks that it has taken over from the member that it `replaces`, whose role and instructions it keeps unless it has its own. */
export async function addMember(
  groups: Groups,
  chair: SessionInfo,
  typed: Partial<Recruit> & { name: string },
  replaces?: string,
  origin: Origin = 'agent',
): Promise<Task[]> {
  const { muster, settings } = groups
  const { recruit, leaver, charter } = await groups.look(chair.id, (group) => {
    const old = replaces === undefined ? undefined : leaverNamed(group, replaces)
    const had = old && group.stateOf(old.id)
    const checked = checkRecruit({
      ...typed,
      role: typed.role || (old?.role ?? ''),
      instructions: typed.instructions || had?.instructions,
      // The work that it takes over lies in a copy.
      workspace: had?.ownFolder ? 'own' : typed.workspace,
    })
    assertRoomFor(group, checked.name, old, settings.maxMembers)
    const members = [...group.members.filter(({ id }) => id !== old?.id), checked]
    return { recruit: checked, leaver: old, charter: { ...group.state, name: group.room.name, members } }
  })
  const { request, state } = await enlist(groups, chair, charter, recruit)
  if (leaver) await stop(groups, chair, leaver)
  await freeNames(groups, chair, [recruit.name], leaver?.id)

  let inherited: Task[] = []
  await muster.agents.starter.startAll(chair, [request], ([agent]) => {
    const group = groups.of(chair.id)
    if (!group || !agent) throw new MusterError('room-closed/closing')
    const { room } = group
    const { name, role } = recruit
    assertRoomFor(group, name, leaver, settings.maxMembers)
    if (leaver) {
      settleResults(group, leaver.id, undefined)
      dismiss(group, leaver)
    }
    room.saveMember({ id: agent.id, name, role, data: state })
    room.log(
      leaver
        ? { code: 'replaced', params: { name: leaver.name, by: name } }
        : { code: 'joined', params: { name } },
    )
    const news = leaver
      ? `${name} (${role}) has taken over from ${leaver.name}.`
      : `${name} (${role}) has joined.`
    for (const { id } of group.members)
      if (id !== agent.id) room.tell(id, news, { wake: false, about: `joined:${agent.id}` })
    if (origin === 'person')
      group.tellChair(
        `person:${agent.id}`,
        `The person added ${name} (${role}). It starts when it has a task or a message.`,
        false,
      )
    if (leaver) inherited = inherit(new Group(muster, room), leaver, { id: agent.id, name })
  })
  return inherited
}

function inherit(group: Group, leaver: Member, heir: Holder): Task[] {
  const { room } = group
  fenceOf(group.muster).handovers.bequeath(leaver.id, heir.id, heir.name)
  room.tell(
    heir.id,
    `You take over from ${leaver.name}, whose files are yours as it left them. Look at what is there before you go on.`,
    { wake: false, about: 'heir' },
  )
  room.mail.discard(group.chair, group.chairKey(`halted:${leaver.id}`))
  const { result } = changeBoard(room, group.author(group.chair), (board) => {
    for (const task of board.tasks.filter(({ makers }) => makers?.includes(leaver.id)))
      board.note(task, { makers: task.makers?.map((id) => (id === leaver.id ? heir.id : id)) })
    return board.tasks
      .filter(({ owner, takenFrom }) => owner?.id === leaver.id || takenFrom === leaver.id)
      .map((task) => board.bequeath(task, heir))
  })
  return result.filter((task) => !isFinished(task))
}
