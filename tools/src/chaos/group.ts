import { call, type Reply, type Responder, say } from '../model/replies.ts'
import type { Rig } from '../rig.ts'
import { until } from '../wait.ts'
import { acknowledge, auditMessages, inputsOf, type Load, sending, type Sent, tendGroup } from './load.ts'
import { pick, type Random, think } from './random.ts'

const NAMES = ['g0', 'g1', 'g2']
const MAX_TASKS = 40
const DELIVERED = /^\{"to":\["/

function send(sent: Sent[], from: string, to: string): Reply {
  const text = `[note ${sent.length} from ${from} to ${to}]`
  return sending(sent, text, 'room_send', { to, message: text })
}

/** Completes each task that it is told is ready, and sometimes answers the chair. It ignores reminders, which would hide a lost notice. */
function member(name: string, said: Sent[], random: Random): Responder {
  return async (request) => {
    await think(random)
    acknowledge(said, request, DELIVERED)
    const { text, news } = request
    const isOpen = (id = ''): boolean =>
      !new RegExp(`\\{"id":"${id}"[^{]*"completed"|${id} is finished`).test(text)
    const [, id] = [...text.matchAll(/Your task (t\d+)/g)].find(([, each]) => isOpen(each)) ?? []
    if (id) return call('room_task_update', { id, status: 'completed' })
    return news.includes('from chair') && random() < 0.5 ? send(said, name, 'chair') : say('IDLE')
  }
}

/** A chair writes to its members, and gives them a chain of tasks, which must be completed with no further word. */
export async function groupLoad(rig: Rig, random: Random): Promise<Load> {
  const chair = await rig.chat({ preset: 'group-work' })
  const members = NAMES.map((name) => {
    const [said, told]: [Sent[], Sent[]] = [[], []]
    const actor = rig.model.script(`You are ${name} in the room`, member(name, said, random))
    return { name, said, told, actor }
  })
  const plan = { name: 'chain', goal: 'Complete the tasks.', stopWhen: 'Never.' }
  await chair.json('room_open', { ...plan, members: NAMES.map((name) => ({ name, role: 'worker' })) })
  for (const { actor } of members) await actor.request(1)
  await chair.idle()

  const tasks: Sent[] = []
  let lastTask: string | undefined
  let ending = false

  /** Owners take turns, since a member is not told of a task that its own call made ready. */
  function addTask(): Reply {
    const text = `[job ${tasks.length}]`
    const owner = NAMES[tasks.filter(({ sure }) => sure).length % NAMES.length]
    return sending(tasks, text, 'room_task_create', {
      subject: text,
      owner,
      depends_on: lastTask ? [lastTask] : [],
    })
  }

  chair.otherwise = async (request) => {
    await think(random)
    for (const { told } of members) acknowledge(told, request, DELIVERED)
    acknowledge(tasks, request, /^\{"id":"t/)
    lastTask = /^\{"id":"(t\d+)"/.exec(request.results.join())?.[1] ?? lastTask
    if (ending || random() < 0.2) return say('Waiting.')
    const { name, told } = pick(members, random)
    return random() < 0.4 && tasks.length < MAX_TASKS ? addTask() : send(told, 'chair', name)
  }

  async function unmet(): Promise<string[]> {
    const status = await tendGroup(chair)
    const [, completed] = /^chain: open · (\d+) of \1 tasks/.exec(status) ?? []
    if (!completed || NAMES.some((name) => !status.includes(`${name}: done`)))
      return [`the group did not come to rest:\n${status}`]
    const log = await inputsOf(chair)
    const heard = completed === '0' || log.includes(`All tasks are completed (${completed})`)
    const problems = heard ? [] : [`the chair did not hear that all ${completed} tasks are completed`]
    for (const { name, said, told, actor } of members) {
      problems.push(...auditMessages('the chair', said, log))
      problems.push(...auditMessages(name, told, await inputsOf(chair, actor.requests[0]?.session)))
    }
    return problems
  }

  return {
    act: () => chair.idle().then(() => chair.prompt('Go on.')),
    get accepted() {
      return members.flatMap(({ said, told }) => [...said, ...told]).filter(({ sure }) => sure).length
    },
    async audit() {
      ending = true
      let problems: string[] = []
      await until('the group', async () => (problems = await unmet()).length === 0).catch((cause: unknown) =>
        problems.push(String(cause)),
      )
      await chair.idle()
      return [...problems, ...auditMessages("the group's board", tasks, await chair.call('room_task_list'))]
    },
  }
}
