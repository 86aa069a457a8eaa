import { count } from '../count.ts'
import { call, latch, type Responder, say } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import { sleep, until } from '../wait.ts'

const AGENTS = 20
/** How many of them work at once by default. The rest are queued. */
const SLOTS = 4
const MEMBERS = ['g0', 'g1', 'g2']
const STEPS = 3
/** The host's own five retries of a request take at least this long. Every request after it counts as wasted. */
const HOST_RETRIES_MS = 14_000
const MAX_WASTED = 40
const MAX_RECOVERY_MS = 60_000

export interface OutageReport {
  /** Requests that the outage turned away, and those of them that came after the host's own retries. */
  turnedAway: number
  wasted: number
  /** From the end of the outage until the last of those that waited had made a request. */
  recoveryMs: number
  problems: string[]
}

/** 20 agents and a group meet 503s at default settings. Half way through, the host is killed. */
export async function runOutage(seconds: number): Promise<OutageReport> {
  await using rig = await Rig.create({ packages: ['background-agents', 'group-work'] })
  const [chat, chair] = [await rig.chat(), await rig.chat({ preset: 'group-work' })]
  const gate = latch()
  const works = (name: string): Responder => {
    let steps = 0
    return gate.before(() =>
      ++steps > STEPS ? say(`[${name} is done]`) : call('glob', { pattern: `*.${steps}` }),
    )
  }
  const names = Array.from({ length: AGENTS }, (_, nth) => `a${nth}`)
  const agents = names.map((name) => rig.model.script(`[task of ${name}]`, works(name)))
  const members = MEMBERS.map((name) => rig.model.script(`You are ${name} in the room`, works(name)))
  await chat.callAll(
    names.map((label) => ({ name: 'background_agent', args: { label, task: `[task of ${label}]` } })),
  )
  const plan = { name: 'night', goal: 'Work.', stopWhen: 'All are done.' }
  await chair.json('room_open', { ...plan, members: MEMBERS.map((name) => ({ name, role: 'worker' })) })
  const atWork = [...agents.slice(0, SLOTS), ...members]
  for (const actor of atWork) await actor.request(1)
  for (const each of [chat, chair]) await each.idle()

  rig.model.outage = { status: 503, text: 'Service unavailable' }
  gate.open()
  const endsAt = performance.now() + seconds * 1000
  await sleep(seconds * 500)
  await chat.host.restart()
  await sleep(endsAt - performance.now())
  const problems: string[] = []
  const started = agents.filter(({ requests }) => requests.length > 0).length
  if (started > SLOTS) problems.push(`${started} agents had started when the outage ended`)
  rig.model.outage = undefined

  const hasHeard = (): boolean =>
    names.every((name) => chat.text.includes(`[${name} is done]`)) &&
    MEMBERS.every((name) => chair.text.includes(`[${name} is done]`))
  await until('all to finish', hasHeard, 180_000).catch(async () =>
    problems.push(`not all finished:\n${await chat.command('/agents')}\n${await chair.command('/agents')}`),
  )
  const untrue = count(chat.text + chair.text, ' status="') - count(chat.text, ' status="done"')
  if (untrue > 0 || count(chat.text, ' status="done"') !== AGENTS)
    problems.push('not each agent was reported once, as done')
  const turnedAway = rig.model.turnedAway.length
  const firstAt = rig.model.turnedAway[0]?.receivedAt ?? 0
  const wasted = rig.model.turnedAway.filter(
    ({ receivedAt }) => receivedAt > firstAt + HOST_RETRIES_MS,
  ).length
  const recoveryMs = Math.max(...atWork.map(({ requests }) => (requests[1]?.receivedAt ?? Infinity) - endsAt))
  if (wasted >= MAX_WASTED) problems.push(`${wasted} requests were wasted`)
  if (recoveryMs > MAX_RECOVERY_MS)
    problems.push(`the last agent went on after ${Math.round(recoveryMs / 1000)} s`)
  return { turnedAway, wasted, recoveryMs, problems }
}
