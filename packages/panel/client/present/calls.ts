import type { Words } from '../words/index.ts'

type Title = keyof Words['calls']['titles']
type Args = Record<string, unknown>

/** By tool, the arguments that say what a call is about. Of those in an inner list, the first that is given counts. */
const SUBJECTS = {
  background_agent: [['label', 'task']],
  bg_list: [],
  bg_message: ['agent_id', 'message'],
  bg_result: ['agent_id'],
  bg_stop: ['agent_id'],
  delegate: ['agent', 'prompt'],
  delegation_list: [],
  delegation_read: ['id'],
  room_claim_task: ['task_id'],
  room_close: ['reason'],
  room_complete_task: ['task_id'],
  room_create_task: ['title'],
  room_debug: [],
  room_list_rooms: [],
  room_list_tasks: ['room_id'],
  room_member_add: ['name'],
  room_member_remove: ['name'],
  room_members: [],
  room_open: [['name', 'team']],
  room_pause: [],
  room_post: [['to', 'room_id'], 'text'],
  room_read: ['room_id'],
  room_resume: [],
  room_send: ['to', 'message'],
  room_task_create: ['subject'],
  room_task_list: [],
  room_task_update: ['id', ['result', 'reason', 'owner', 'subject']],
  room_transfer_task: ['task_id', 'to'],
  workspace_changes: ['worker'],
  workspace_checkout: ['from', 'paths'],
  workspace_merge: ['worker', 'paths'],
} satisfies { [Tool in Title]?: (string | string[])[] }

export const TOOLS = Object.keys(SUBJECTS)

export function argsOf(input: string): Args | undefined {
  try {
    const parsed: unknown = JSON.parse(input)
    return typeof parsed === 'object' && parsed !== null ? (parsed as Args) : undefined
  } catch {
    return undefined
  }
}

/** Some arguments turn a tool into another deed. */
function titleOf(tool: keyof typeof SUBJECTS, args: Args): Title {
  if (tool === 'workspace_merge' && args.undo === true) return 'undo'
  if (tool === 'workspace_merge' && args.discard === true) return 'discard'
  return tool
}

/** What a call does and to what, from its arguments alone. `nameOf` turns an id into the name that a person knows. */
export function describeCall(
  name: string,
  args: Args,
  nameOf: (id: string) => string | undefined,
): { title: Title; subject: string } {
  const tool = name as keyof typeof SUBJECTS
  const textOf = (key: string): string =>
    [args[key]]
      .flat()
      .flatMap((value) => (typeof value === 'string' && value ? (nameOf(value) ?? value) : []))
      .join(', ')
  const parts = SUBJECTS[tool].flatMap((keys) => [keys].flat().map(textOf).find(Boolean) ?? [])
  return { title: titleOf(tool, args), subject: parts.join(' · ') }
}
