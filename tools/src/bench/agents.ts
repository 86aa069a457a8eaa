import type { Chat } from '../host/chat.ts'
import type { Actor } from '../model/actor.ts'
import { call, hang, latch, type Move, say } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import { until } from '../wait.ts'
import { type Figure, median } from './figure.ts'
import { firstRequestBytes, ratio, stepTimes, timeCall } from './support/timing.ts'

const OTHER_SESSIONS = 300
const LONG_RUN = 1000
const WARM_UP = 20
const WINDOW = 150
/** One pair's early steps can differ from the next pair's by half the limit. */
const PAIRS = 7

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

/** From the parent's call to the child's first request. */
async function timeStart(rig: Rig, muster: boolean): Promise<number> {
  const chat = await rig.chat()
  const { actor, name, args } = starter(rig, muster, [hang])
  await chat.call(name, args)
  const [child, parent] = [await actor.request(1), await chat.request(2)]
  return Math.max(child.receivedAt, parent.receivedAt) - (chat.requests[0]?.repliedAt ?? Number.NaN)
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

/** The percentage added to the steps after the first `from`. One child on each host takes them, turn and turn about. */
async function stepOverhead(rig: Rig, stock: Rig, from: number): Promise<number> {
  let gates = [latch(), latch()]
  const actors: Actor[] = []
  for (const [side, each] of [rig, stock].entries()) {
    const { actor, name, args } = starter(each, side === 0, [])
    actor.otherwise = (request) => gates[side]?.before(call('todo_write', trivial()))(request) ?? say('')
    await (await each.chat()).call(name, args)
    await gates[side]?.reached
    actors.push(actor)
  }
  for (let step = 0; step < from + WINDOW; step++) {
    const open = gates
    gates = [latch(), latch()]
    for (const side of [0, 1]) {
      open[side]?.open()
      await gates[side]?.reached
    }
  }
  const [ours = [], theirs = []] = actors.map(({ requests }) => stepTimes(requests).slice(from))
  return 100 * (median(ours) / median(theirs) - 1)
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
  for (const each of [rig, stock])
    for (let nth = 0; nth < OTHER_SESSIONS; nth++) await firstRequestBytes(each)
  const bytes = (await firstRequestBytes(rig)) - (await firstRequestBytes(stock))
  const start = await ratio(
    31,
    () => timeStart(rig, true),
    () => timeStart(stock, false),
  )
  const chat = await rig.chat()
  await startMany(rig, chat, 20, () => [say('Done.')])
  await allDone(chat, 20)
  const list = await ratio(
    31,
    () => timeCall(chat, 'bg_list'),
    () => timeCall(chat, 'todo_write', trivial()),
  )
  const early: number[] = []
  for (let pair = 0; pair < PAIRS; pair++) early.push(await stepOverhead(rig, stock, WARM_UP))
  const late = await stepOverhead(rig, stock, LONG_RUN)
  return [
    { name: 'added to a request', value: bytes, unit: 'bytes', atMost: 3200 },
    {
      name: `a start (${start.ours.toFixed(0)} ms), against subagent on a stock host`,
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
    { name: 'added to a step', value: median(early), unit: '%', atMost: 10 },
    { name: 'added to a step, 1,000 steps in', value: late, unit: '%', atMost: 10 },
  ]
}

export default async (): Promise<Figure[]> => [...(await againstStock()), await crowd()]
