import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { bash, call, type Reply, type Responder, say, together } from '../model/replies.ts'
import type { Rig } from '../rig.ts'
import { sleep, until } from '../wait.ts'
import { type Load, tendGroup } from './load.ts'
import { type Random, think } from './random.ts'

const MAX_PARTS = 4

const Listed = z.object({
  tasks: z.array(
    z.object({
      id: z.string(),
      subject: z.string(),
      status: z.string(),
      owner: z.string(),
      reason: z.string().optional(),
      dependsOn: z.array(z.string()).default([]),
      blockedBy: z.array(z.string()).default([]),
    }),
  ),
})
type Task = z.infer<typeof Listed>['tasks'][number]

const LIST = call('room_task_list')
const update = (id: string | undefined, status: string, more: object): Reply =>
  call('room_task_update', { id, status, ...more })
const tasksIn = (result = ''): Task[] | undefined =>
  result.startsWith('{"tasks"') ? Listed.parse(JSON.parse(result)).tasks : undefined

/** It looks at the board whenever it is woken, since a crash may have taken the result of its last call. */
const member =
  (
    name: string,
    random: Random,
    work: (task: Task) => Reply,
    then: (result: string) => Reply | undefined = () => undefined,
  ): Responder =>
  async ({ results: [result] }) => {
    await think(random)
    const tasks = tasksIn(result)
    if (!tasks) return then(result ?? '') ?? LIST
    const task = tasks.find(
      ({ owner, status, blockedBy }) => owner === name && status !== 'completed' && blockedBy.length === 0,
    )
    return task ? work(task) : say('IDLE')
  }

/** A builder's first version of each part is sent back by a reviewer, who reads it in a copy of its own. */
export async function reworkLoad(rig: Rig, random: Random): Promise<Load> {
  const chair = await rig.chat({ preset: 'group-work' })
  const problems: string[] = []
  const build = ({ id, subject, reason }: Task): Reply =>
    together(
      bash(`echo ${reason ? 'final' : 'draft'} > ${subject}`),
      update(id, 'completed', { result: 'Written.' }),
    )
  const read = ({ id, subject, dependsOn }: Task): Reply =>
    bash(`echo "read ${id} ${dependsOn.join()} $(cat ${subject})"`)
  function judge(result: string): Reply | undefined {
    const [, own, built, version] = /^read (t\d+) (t\d+) (\w*)/.exec(result) ?? []
    if (version === '') problems.push(`the reviewer began ${own} without the work of ${built}`)
    if (version === undefined) return undefined
    return version === 'draft'
      ? update(built, 'pending', { reason: 'It is a draft.' })
      : update(own, 'completed', { result: 'Approved.' })
  }
  rig.model.script('You are builder in the room "parts"', member('builder', random, build))
  rig.model.script('You are reviewer in the room "parts"', member('reviewer', random, read, judge))
  const members = ['builder', 'reviewer'].map((name) => ({ name, role: name, workspace: 'own' }))
  await chair.json('room_open', { name: 'parts', goal: 'Write the parts.', stopWhen: 'Never.', members })
  await chair.idle()

  let wantsMore = false
  chair.otherwise = ({ results: [result], news }) => {
    const tasks = tasksIn(result)
    if (news.includes('falls to you')) problems.push(`a task fell to the chair: ${news}`)
    if (!tasks) return LIST
    const last = tasks.at(-1)
    if (last?.owner === 'builder')
      return call('room_task_create', { subject: last.subject, owner: 'reviewer', depends_on: [last.id] })
    if (!wantsMore || tasks.length >= 2 * MAX_PARTS) return say('Waiting.')
    wantsMore = false
    const subject = `part-${tasks.length / 2}`
    return call('room_task_create', { subject, owner: 'builder', check: `sleep 0.3; test -s ${subject}` })
  }

  async function completedParts(): Promise<number | undefined> {
    const status = await tendGroup(chair)
    const [, completed] =
      /^parts: open · (\d+) of \1 tasks[^]*builder: done[^]*reviewer: done/.exec(status) ?? []
    return completed === undefined ? undefined : Number(completed) / 2
  }

  return {
    accepted: 0,
    async act() {
      await chair.idle()
      wantsMore = true
      await chair.prompt('Go on.')
      await sleep(1000)
    },
    async audit() {
      wantsMore = false
      await chair.idle()
      await chair.prompt('Finish.')
      await chair.idle()
      const rest = await until('the parts', async () => {
        const parts = await completedParts()
        return parts !== undefined && { parts }
      }).catch(() => undefined)
      if (!rest)
        return [
          ...problems,
          `the parts were not finished:\n${await chair.command('/agents-group-work status')}`,
        ]
      await chair.idle()
      chair.otherwise = say('Closed.')
      await chair.command('/agents-group-work close')
      await chair.call('workspace_merge', { worker: 'builder' })
      for (let nth = 0; nth < rest.parts; nth++) {
        const path = join(chair.workspace, `part-${nth}`)
        if (!existsSync(path) || readFileSync(path, 'utf8') !== 'final\n')
          problems.push(`part-${nth} did not arrive as it was approved`)
      }
      const listing = await chair.command('/agents')
      return /unmerged|conflict/.test(listing)
        ? [...problems, `merged work is listed as open:\n${listing}`]
        : problems
    },
  }
}
