// A job for `muster run` on the demo's shop. Each reply follows from its request alone, so the script outlasts any kill.
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeProject } from '../demo/project.ts'
import { bash, call, type Reply, type Responder, say } from '../model/replies.ts'
import type { ModelRequest } from '../model/request.ts'

export const TASK = 'Mend the discount and add a CSV export.'
export const ANSWER = 'The discount is mended, and the CSV export is in.'

/** By worker, its commands. The first of them makes the shop's failing test pass. */
const PARTS: Record<string, string[]> = {
  discount: [
    `node -e 'const f = "src/cart.mjs"; fs.writeFileSync(f, fs.readFileSync(f, "utf8").replace("(goods + SHIPPING) * (1 - discount)", "goods * (1 - discount) + SHIPPING"))'`,
    'node --test',
  ],
  csv: [
    `echo 'export const csv = (rows) => rows.join("|")' > src/csv.mjs`,
    'sleep 0.3',
    'node --check src/csv.mjs',
  ],
}

export function writeRepository(dir: string): void {
  writeProject(dir)
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '--no-verify', '-m', 'Start']])
    execFileSync('git', [...identity, ...args], { cwd: dir, stdio: 'ignore' })
}

export function filesIn(dir: string): Record<string, string> {
  const files = globSync('**/*.*', { cwd: dir }).toSorted()
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(dir, path), 'utf8')]))
}

/** The results of the calls that were made with the words `tag`, oldest first. One that was cut off may be empty. */
function resultsOf({ messages }: ModelRequest, tag: string): string[] {
  return messages.flatMap(({ role, content }, nth) => {
    const next = messages[nth + 1]
    return role === 'assistant' && content === tag ? [next?.role === 'tool' ? next.content : ''] : []
  })
}

/** Each step also adds a line to a file, and looks first only if it was cut off. So a step that is redone shows. */
function work(request: ModelRequest, part: string): Reply | undefined {
  for (const [nth, command] of (PARTS[part] ?? []).entries()) {
    const [tag, notes] = [`Step ${nth} of ${part}`, `notes-${part}.txt`]
    const results = resultsOf(request, tag)
    if (results.some((result) => result.includes('STEP-OK'))) continue
    const look = results.length > 0 ? `grep -qs ${nth} ${notes} || ` : ''
    return bash(`${command} && { ${look}echo ${nth} >> ${notes}; } && echo STEP-OK`, { text: tag })
  }
  return undefined
}

function plan(request: ModelRequest): Reply {
  const { text } = request
  const parts = Object.keys(PARTS)
  const endings = (part: string, status: string): string[] =>
    [...text.matchAll(new RegExp(`agent="(${part}[-\\d]*)" id="[^"]+" status="${status}"`, 'g'))].map(
      ([, name = '']) => name,
    )
  for (const part of parts) {
    const starts = resultsOf(request, `Starting ${part}`)
    const looks = resultsOf(request, `Looking for ${part}`).filter((result) => !/unknown|^$/i.test(result))
    const unknown = starts.filter((result) => !result.includes('started'))
    if (unknown.length > looks.length) return call('list_agents', {}, { text: `Looking for ${part}` })
    const listed = looks.at(-1)?.match(new RegExp(`"name":"${part}`, 'g'))?.length ?? 0
    // A start that was cut off went through if the list has more than those before it.
    const wentThrough = listed > starts.findIndex((result) => unknown.includes(result)) && unknown.length > 0
    if (starts.length - unknown.length + Number(wentThrough) <= endings(part, 'failed').length)
      return call(
        'subagent',
        { description: part, prompt: `Your part is ${part}.` },
        { text: `Starting ${part}` },
      )
  }
  for (const worker of parts.flatMap((part) => endings(part, 'done')))
    if (!resultsOf(request, `Merging ${worker}`).some((result) => result.includes('"merged"')))
      return call('workspace_merge', { worker }, { text: `Merging ${worker}` })
  return say(parts.every((part) => endings(part, 'done').length > 0) ? ANSWER : 'Waiting.')
}

/** Plays a Root Planner and its two workers. */
export const plannerJob: Responder = (request) => {
  const part = /Your part is (\w+)\./.exec(request.text)?.[1]
  return part === undefined ? plan(request) : (work(request, part) ?? say(`The ${part} is ready.`))
}

/** A call that a model repeats until it has seen `success`. */
function untilSeen(
  request: ModelRequest,
  success: RegExp,
  tool: string,
  args: object = {},
): Reply | undefined {
  const tag = `Calling ${tool}`
  return resultsOf(request, tag).some((result) => success.test(result))
    ? undefined
    : call(tool, args, { text: tag })
}

const MEMBERS: Record<string, { task: string; part: string; after: RegExp }> = {
  builder: { task: 't1', part: 'discount', after: /t1/ },
  tester: { task: 't2', part: 'csv', after: /builder completed t1/ },
  reviewer: { task: 't3', part: '', after: /tester completed t2/ },
}

function chair(request: ModelRequest): Reply {
  if (!request.text.includes('All tasks are completed')) return say('Waiting.')
  return (
    untilSeen(request, /transcript/i, 'room_close') ??
    untilSeen(request, /"merged"/, 'workspace_merge', { worker: ['builder', 'tester'] }) ??
    say(ANSWER)
  )
}

/** Plays the team `build-and-review` and its chair. */
export const teamJob: Responder = (request) => {
  const member = MEMBERS[/You are (\w+) in the room/.exec(request.text)?.[1] ?? '']
  if (!member) return chair(request)
  if (!member.after.test(request.text)) return say('(idle)')
  const completion = { id: member.task, status: 'completed', result: 'It works.' }
  return (
    work(request, member.part) ??
    untilSeen(request, /completed/, 'room_task_update', completion) ??
    say('(idle)')
  )
}
