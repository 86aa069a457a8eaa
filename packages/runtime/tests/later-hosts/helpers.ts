import { join } from 'node:path'
import { expect } from 'vitest'

export const SHAPES = {
  '0.1.5': { format: 3, start: 'continuable' },
  '0.2.1': { format: 4, start: 'nested', maxActiveSubagents: 2 },
  newest: { format: 4, start: 'flat', tree: true, fixedTools: true, rootSymbol: true },
}

/** Rig options for a host in that shape. Muster's rows wait until it has been put on. */
export const laterHost = (shape, packages, rows = packages) => ({
  packages,
  patch: [
    { insert: [{ id: 'later-host', name: join(import.meta.dirname, 'plugin/index.ts'), config: shape }] },
    ...(shape.start ? ['tool-subagent-report', 'command-goal'].map((id) => ({ id, disabled: true })) : []),
    ...rows.map((id) => ({ id, inject: ['laterHost'] })),
  ],
})

let tasks = 0

/** Scripts an agent, and returns it with the arguments that start it. */
export function cast(rig, label, moves, extra = {}) {
  const task = `Job ${++tasks}: ${label}.`
  return Object.assign(rig.model.script(task, moves), { args: { task, label, ...extra } })
}

export async function start(rig, chat, label, moves, extra) {
  const agent = cast(rig, label, moves, extra)
  await chat.json('background_agent', agent.args)
  return agent
}

export const hearsEnd = (chat, name, status) =>
  chat.hears(new RegExp(`<muster-notice agent="${name}" id="[^"]+" status="${status}"`))

/** Waits until the host has let go of a child of this conversation. */
export async function released(chat, actor) {
  const { session } = await actor.request(1)
  const sources = async () =>
    (await chat.history()).flatMap(({ data }) => data.inserted ?? []).map(({ source }) => source)
  await expect
    .poll(sources)
    .toContainEqual(expect.objectContaining({ kind: 'subagent-settled', senderSessionId: session }))
}

/** Waits until the root has made that many calls in all. */
export const calling = (chat, count) =>
  expect
    .poll(async () => (await chat.history()).filter(({ type }) => type === 'tool/call'))
    .toHaveLength(count)
