import { call } from '@dsh-muster/tools'

export const withSettings = (settings = {}, extra = {}) => ({
  packages: ['background-agents'],
  rows: { 'background-agents': settings },
  ...extra,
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
export const builtIn = ({ args }, background = true) => ({
  description: args.label,
  prompt: args.task,
  run_in_background: background,
})

let globs = 0

/** A quick call that differs from every other. */
export const look = (extra = {}) => call('glob', { pattern: `*.${++globs}` }, extra)

const ending = (name, status) =>
  new RegExp(`<muster-notice agent="${name}" id="[^"]+" status="${status}"`, 'g')

export const endings = (text, name) => [...text.matchAll(ending(name, '(\\w+)'))].map((match) => match[1])

export const hearsEnd = (actor, name, status) => actor.hears(new RegExp(ending(name, status).source))
