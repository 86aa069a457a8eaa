// What it takes to start a member, when the room opens or later.
import { type Muster, MusterError, type SessionInfo, type StartRequest } from '@dsh-muster/runtime'
import { given } from '@dsh-muster/runtime/rooms'
import { nameKey, oneLine, required } from '@dsh-muster/runtime/text'
import { CHAIR, GROUP_ROW, type MemberState } from './group.ts'
import type { Groups } from './groups.ts'

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,31}$/u
const MAX_CHARS = { role: 200, instructions: 8000 }

/** Members talk through the room alone. */
const WITHHELD = ['report', 'ask_user_question']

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

export async function enlist(
  { wording }: Groups,
  chair: SessionInfo,
  charter: Charter,
  recruit: Recruit,
): Promise<{ request: StartRequest; state: MemberState }> {
  const request = {
    row: GROUP_ROW,
    label: recruit.name,
    task: wording.firstPrompt(charter, recruit),
    persona: wording.persona(chair),
    model: { model: recruit.model },
    ownFolder: recruit.workspace === 'own',
    mask: { deny: WITHHELD },
    maxDepth: chair.depth + 1,
    isDormant: true,
  }
  return { request, state: { instructions: recruit.instructions, ownFolder: request.ownFolder } }
}

/** A name means the member of the open room, so a member of an earlier one gives its name up. */
export async function freeNames({ agents }: Muster, chair: SessionInfo, names: string[]): Promise<void> {
  const tree = await agents.tree(chair, 'change')
  for (const name of names) {
    const earlier = tree.find(chair.id, name)
    if (earlier?.row === GROUP_ROW) agents.rename(earlier, `${earlier.name}-earlier`)
  }
}
