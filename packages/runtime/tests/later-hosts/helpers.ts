import { join } from 'node:path'

export const SHAPES = {
  '0.1.5': { format: 3, start: 'continuable' },
  '0.2.1': { format: 4, start: 'nested', maxActiveSubagents: 2 },
  newest: { format: 4, start: 'flat', names: true, fixedTools: true, rootSymbol: true },
}

/** Rig options for a host in that shape. Muster's rows wait until it has been put on. */
export const laterHost = (shape, packages, rows = packages) => ({
  packages,
  patch: [
    { insert: [{ id: 'later-host', name: join(import.meta.dirname, 'plugin/index.ts'), config: shape }] },
    ...(shape.start ? [{ id: 'tool-subagent-report', disabled: true }] : []),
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
