import { listOf, nameKey, oneLine, quoted } from '../text.ts'
import { byKey, Fault, type Field, readYaml } from './field.ts'

export interface TeamMember {
  name: string
  role?: string
  instructions?: string
  model?: string
  workspace?: 'shared' | 'own'
}

export interface TeamTask {
  /** The file's own, not the board's. */
  id: string
  subject: string
  description?: string
  /** A member's name, spelt as in `members`. */
  owner?: string
  /** Ids of tasks that come earlier in the list, spelt as there. */
  dependsOn: string[]
  check?: string
}

export interface Team {
  name: string
  path: string
  description: string
  goal?: string
  stopWhen?: string
  members: TeamMember[]
  /** Each follows those that it depends on. */
  tasks: TeamTask[]
}

const [MAX_MEMBERS, MAX_TASKS] = [50, 200]

const TEAM_KEYS = ['description', 'goal', 'stopWhen', 'members', 'tasks'] as const
const MEMBER_KEYS = ['name', 'role', 'instructions', 'model', 'workspace'] as const
const TASK_KEYS = ['id', 'subject', 'description', 'owner', 'depends_on', 'check'] as const

function needed(field: Field | undefined, within: Field, lack: string): Field {
  if (field) return field
  throw new Fault(within.line, lack)
}

function itemsOf(field: Field | undefined, max: number): Field[] {
  const items = field?.items() ?? []
  if (field && items.length > max) throw field.fault(`may have at most ${max} entries`)
  return items
}

function distinct(names: Field[]): string[] {
  const keys = names.map((name) => nameKey(name.text()))
  const repeated = names.find((_name, index) => keys.indexOf(keys[index] ?? '') < index)
  if (repeated) throw repeated.fault(`repeats ${quoted(repeated.text())}`)
  return names.map((name) => oneLine(name.text()))
}

function oneOf(known: string[], field: Field, typed = field.text()): string {
  const found = known.find((each) => nameKey(each) === nameKey(typed))
  if (found !== undefined) return found
  throw field.fault(`names ${quoted(typed)}, which is not one of: ${listOf(known, 20)}`)
}

function readMembers(items: Field[]): TeamMember[] {
  const all = items.map((item) => {
    const given = byKey(item.entries(), MEMBER_KEYS)
    return { ...given, name: needed(given.name ?? given.role, item, 'a member needs a name or a role') }
  })
  distinct(all.map(({ name }) => name))
  return all.map(({ name, role, instructions, model, workspace }) => ({
    name: oneLine(name.text()),
    role: role?.text(),
    instructions: instructions?.text(),
    model: model?.text(),
    workspace: workspace?.choice(['shared', 'own']),
  }))
}

/** Keeps the file's order, except that a task's dependencies move before it. */
function inOrder(lines: Map<TeamTask, number>): TeamTask[] {
  const byId = new Map(lines.keys().map((task) => [task.id, task]))
  const placed = new Set<TeamTask>()
  function place(task: TeamTask, waiting: TeamTask[]): void {
    if (placed.has(task)) return
    if (waiting.includes(task)) {
      const cycle = [...waiting.slice(waiting.indexOf(task)), task].map(({ id }) => id)
      throw new Fault(lines.get(task) ?? 1, `tasks depend on each other: ${cycle.join(' → ')}`)
    }
    for (const id of task.dependsOn) place(byId.get(id) as TeamTask, [...waiting, task])
    placed.add(task)
  }
  for (const task of lines.keys()) place(task, [])
  return [...placed]
}

function readTasks(items: Field[], members: string[]): TeamTask[] {
  const all = items.map((item) => {
    const given = byKey(item.entries(), TASK_KEYS)
    const subject = needed(given.subject, item, 'a task needs a subject')
    return { ...given, subject, id: needed(given.id, item, 'a task needs an id'), line: item.line }
  })
  const ids = distinct(all.map(({ id }) => id))
  const named = (field: Field): string[] =>
    field
      .text()
      .split(/[,，、]/)
      .map((typed) => oneOf(ids, field, typed.trim()))
  const tasks = all.map(
    ({ id, subject, description, owner, depends_on, check, line }): [TeamTask, number] => [
      {
        id: oneLine(id.text()),
        subject: oneLine(subject.text()),
        description: description?.text(),
        owner: owner && oneOf(members, owner),
        dependsOn: [...new Set(depends_on?.items().flatMap(named))],
        check: check?.text(),
      },
      line,
    ],
  )
  return inOrder(new Map(tasks))
}

export function readTeam(text: string, { name, path }: { name: string; path: string }): Team {
  const file = readYaml(text)
  const given = byKey(file.entries(), TEAM_KEYS)
  const members = readMembers(itemsOf(given.members, MAX_MEMBERS))
  if (members.length === 0) throw new Fault(given.members?.line ?? 1, 'a team needs members')
  return {
    name,
    path,
    description: oneLine(needed(given.description, file, 'a team needs a description').text()),
    goal: given.goal?.text(),
    stopWhen: given.stopWhen?.text(),
    members,
    tasks: readTasks(
      itemsOf(given.tasks, MAX_TASKS),
      members.map((member) => member.name),
    ),
  }
}
