import type { Chat } from '../host/chat.ts'
import type { Actor } from '../model/actor.ts'
import { call, hang, latch, type Move, play, say } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import { until } from '../wait.ts'
import { type Figure, median } from './figure.ts'
import { addedBytes, firstRequestBytes } from './support/bytes.ts'
import { cpuTime, meetingPoint, sideBySide } from './support/cpu.ts'
import { ratio, timeCall } from './support/timing.ts'

const OTHER_SESSIONS = 300
const LONG_RUN = 1000
const STARTS = 121
const WARM_UP = 20
const WINDOW = 150
/** One pair's early steps can differ from the next pair's by half the limit. */
const PAIRS = 11

let serial = 0
const look = (): Move => call('glob', { pattern: `*.${++serial}` })
/** The cheapest call that the host has, and one that differs each time. */
const trivial = () => ({ todos: [{ content: `Item ${++serial}`, status: 'pending' }] })

function starter(rig: Rig, muster: boolean, moves: Move[]): { actor: Actor; name: string; args: object } {
  const task = `Task ${++serial}.`
  const actor = rig.model.script(task, moves)
  return muster
    ? { actor, name: 'background_agent', args: { task, label: task } }
    : { actor, name: 'subagent', args: { description: task, prompt: task, run_in_background: true } }
}

/** The host's CPU time from the parent's call until both it and the child have made a request. */
async function startTime(rig: Rig, muster: boolean): Promise<number> {
  const chat = await rig.chat()
  const times: number[] = []
  const noting =
    (move: Move): Move =>
    (request) => {
      times.push(cpuTime(chat.host))
      return play(move, request)
    }
  const { actor, name, args } = starter(rig, muster, [noting(hang)])
  chat.will(noting(call(name, args)), noting(say('Started.')))
  await chat.prompt('Start it.')
  await Promise.all([actor.request(1), chat.request(2)])
  await chat.idle()
  return Math.max(...times) - Math.min(...times)
}

async function startMany(rig: Rig, chat: Chat, count: number, moves: () => Move[]): Promise<void> {
  await chat.callAll(
    Array.from({ length: count }, () => starter(rig, true, moves())).map(({ name, args }) => ({
      name,
      args,
    })),
  )
}

const allDone = (chat: Chat, count: number): Promise<boolean> =>
  until(
    `${count} agents to be done`,
    async () => (await chat.command('/agents')).match(/: done /g)?.length === count,
    600_000,
  )

/** The host's median CPU time for a child's step, after the first `from`. */
async function stepTime(rig: Rig, muster: boolean, from: number, meet: () => Promise<void>): Promise<number> {
  const chat = await rig.chat()
  const { actor, name, args } = starter(rig, muster, [])
  const times: number[] = []
  const last = latch()
  actor.otherwise = (request) =>
    times.push(cpuTime(chat.host)) <= from + WINDOW
      ? meet().then(() => call('todo_write', trivial()))
      : last.before(say('Done.'))(request)
  await chat.call(name, args)
  await last.reached
  return median(times.slice(from + 1).map((time, nth) => time - (times[from + nth] ?? Number.NaN)))
}

async function crowd(): Promise<Figure> {
  await using rig = await Rig.create({ packages: ['background-agents'] })
  const chats = await Promise.all(Array.from({ length: 50 }, () => rig.chat()))
  const began = performance.now()
  for (const chat of chats) await startMany(rig, chat, 4, () => [look(), look(), say('Done.')])
  for (const chat of chats) await allDone(chat, 4)
  return {
    name: '200 agents of 3 steps over 50 parents, all done',
    value: (performance.now() - began) / 1000,
    unit: 's',
  }
}

async function againstStock(): Promise<Figure[]> {
  await using rig = await Rig.create({ packages: ['background-agents'] })
  await using stock = await Rig.create({ packages: [] })
  for (let nth = 0; nth < OTHER_SESSIONS; nth++)
    await Promise.all([rig, stock].map((each) => firstRequestBytes(each)))
  const bytes = await addedBytes(rig, stock)
  async function addedToStep(pairs: number, from: number): Promise<number> {
    const meet = meetingPoint()
    const step = await sideBySide(
      pairs,
      () => stepTime(rig, true, from, meet),
      () => stepTime(stock, false, from, meet),
    )
    return 100 * (step.ratio - 1)
  }
  const [early, late] = [await addedToStep(PAIRS, WARM_UP), await addedToStep(1, LONG_RUN)]
  // After the steps, since each start leaves a parent and its child open.
  const start = await sideBySide(
    STARTS,
    () => startTime(rig, true),
    () => startTime(stock, false),
  )
  const chat = await rig.chat()
  await startMany(rig, chat, 20, () => [say('Done.')])
  await allDone(chat, 20)
  const merging = JSON.stringify(
    chat.requests[0]?.schemas.filter(({ name }) => name.startsWith('workspace_')),
  ).length
  const list = await ratio(
    31,
    () => timeCall(chat, 'bg_list'),
    () => timeCall(chat, 'todo_write', trivial()),
  )
  return [
    {
      name: "added to a request by the agents' five tools",
      value: bytes - merging,
      unit: 'bytes',
      atMost: 3200,
    },
    { name: 'added by the two tools that review and merge a copy', value: merging, unit: 'bytes' },
    {
      name: `CPU time of a start (${start.ours.toFixed(0)} ms), against subagent on a stock host`,
      value: start.ratio,
      unit: '×',
      atMost: 1.15,
    },
    {
      name: `bg_list of 20 (${list.ours.toFixed(0)} ms), against todo_write`,
      value: list.ratio,
      unit: '×',
      atMost: 1.3,
    },
    { name: 'CPU time added to a step', value: early, unit: '%', atMost: 10 },
    { name: 'the same, 1,000 steps in', value: late, unit: '%', atMost: 10 },
  ]
}

export default async (): Promise<Figure[]> => [...(await againstStock()), await crowd()]
