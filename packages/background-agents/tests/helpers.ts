import { call, delegateAndWait, hostLimits } from '@dsh-muster/tools/vitest'

/** By default the host's own `subagent` may go as deep as Muster's agents. */
export const withSettings = (settings = {}, limits = { maxDepth: 3 }) => ({
  packages: ['background-agents'],
  rows: { 'background-agents': settings, ...hostLimits(limits) },
})

let tasks = 0

/** Scripts an agent, and returns it with the arguments that start it. */
export function cast(rig, label, moves, extra = {}) {
  const task = `Job ${++tasks}: ${label}.`
  return Object.assign(rig.model.script(task, moves), { args: { task, label, ...extra } })
}

/** Has the chat start a scripted agent. */
export async function start(rig, chat, label, moves, extra = {}) {
  const agent = cast(rig, label, moves, extra)
  return Object.assign(agent, { started: await chat.json('background_agent', agent.args) })
}

export const startAll = (chat, agents) =>
  chat.callAll(agents.map(({ args }) => ({ name: 'background_agent', args })))

export const spawn = (agent) => call('background_agent', agent.args)

/** The arguments with which the host's own `subagent` tool starts it. */
export const builtIn = ({ args }) => ({
  description: args.label,
  prompt: args.task,
  run_in_background: true,
})

/** A move that starts it with the host's own tools, and waits for it inside the call. */
export const awaiting = ({ args }, extra = {}) => ({
  calls: [delegateAndWait(args.label, args.task)],
  ...extra,
})

let globs = 0

/** A quick call that differs from every other. */
export const look = (extra = {}) => call('glob', { pattern: `*.${++globs}` }, extra)

const ending = (name, status) =>
  new RegExp(`<muster-notice agent="${name}" id="[^"]+" status="${status}"`, 'g')

export const endings = (text, name) => [...text.matchAll(ending(name, '(\\w+)'))].map((match) => match[1])

export const hearsEnd = (actor, name, status) => actor.hears(new RegExp(ending(name, status).source))
