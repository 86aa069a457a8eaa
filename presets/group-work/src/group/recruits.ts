// What it takes to start a member, when the room opens or later.
import { checkedCommand, MusterError, type SessionInfo, type StartRequest } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { given } from '@dsh-muster/runtime/rooms'
import { nameKey, oneLine, required } from '@dsh-muster/runtime/text'
import { CHAIR, GROUP_ROW, type MemberState } from './group.ts'
import type { Groups } from './groups.ts'

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,31}$/u
const MAX_CHARS = { role: 200, instructions: 8000 }

/** Members talk through the room alone. */
const WITHHELD = ['report', 'ask_user_question']

/** No role takes these from a member. */
const KEPT = [
  'room_send',
  'room_members',
  'room_task_create',
  'room_task_list',
  'room_task_update',
  'workspace_changes',
]

export interface Recruit {
  name: string
  role: string
  instructions?: string
  model?: string
  workspace?: 'shared' | 'own'
}

export interface Charter {
  name: string
  goal: string
  stopWhen: string
  members: { name: string; role: string | null }[]
}

export function checkRecruit({ name: typed, role, instructions, model, workspace }: Recruit): Recruit {
  const name = typed.trim().normalize()
  if (!NAME.test(name) || nameKey(name) === CHAIR) throw new MusterError('bad-name/member', { name })
  return {
    name,
    role: required(`role of ${name}`, oneLine(role), MAX_CHARS.role),
    instructions:
      given(instructions) && required(`instructions of ${name}`, instructions ?? '', MAX_CHARS.instructions),
    model: given(model)?.trim(),
    workspace,
  }
}

/** A `role` that names a file narrows the member. Any other is a description. */
export async function enlist(
  { muster, wording }: Groups,
  chair: SessionInfo,
  charter: Charter,
  recruit: Recruit,
): Promise<{ request: StartRequest; state: MemberState }> {
  const { roles, agents } = muster
  const isFile = (await roles.names(chair, 'roles')).some((name) => nameKey(name) === nameKey(recruit.role))
  const role = isFile
    ? await roles.resolve(chair, recruit.role, { model: recruit.model, keep: KEPT })
    : undefined
  const check = checkedCommand(role?.check, agents.toolsOf(chair.id), role?.mask)
  const request = {
    row: GROUP_ROW,
    label: recruit.name,
    task: wording.firstPrompt(charter, recruit, {
      ofRole: check,
      ofProject: await fenceOf(muster).projectCheck(chair),
    }),
    persona: wording.persona(chair),
    model: { model: recruit.model },
    ownFolder: recruit.workspace === 'own',
    mask: { deny: WITHHELD },
    maxDepth: chair.depth + 1,
    // A member ends many turns, and only the end of a task is worth a check.
    role: role && { ...role, check: undefined },
    isDormant: true,
  }
  return {
    request,
    state: { instructions: recruit.instructions, ownFolder: request.ownFolder || role?.ownFolder, check },
  }
}

/** A name means the member of the open room, so a member of an earlier one, or one that is `leaving`, gives its name up. */
export async function freeNames(
  groups: Groups,
  chair: SessionInfo,
  names: string[],
  leaving?: string,
): Promise<void> {
  const { agents, rooms } = groups.muster
  const tree = await agents.tree(chair, 'change')
  await rooms.read('group', () => {
    // Another call may have given the name to a new member meanwhile.
    const staying = groups.of(chair.id)?.members.filter(({ id }) => id !== leaving) ?? []
    for (const name of names) {
      const holder = tree.find(chair.id, name)
      if (holder?.row === GROUP_ROW && !staying.some(({ id }) => id === holder.id))
        agents.rename(holder, `${holder.name}-earlier`)
    }
  })
}
