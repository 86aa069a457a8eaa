import { messageOf, MusterError } from '../errors.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { CommandSpec } from '../host/tools.ts'
import { type LetterState, PERSON } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import { wordReason } from '../phrases/reasons.ts'
import { listOf, nameKey, number, plural } from '../text.ts'
import { asksForHelp, firstWord, helpFor, takeName, wholeNumber } from '../words.ts'
import type { Agents } from './agents.ts'
import { formatReceipt } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import type { Tree } from './tree.ts'
import type { AgentSummary } from './views.ts'

const USAGE =
  'list | send <name> <text> | stop <name> | stop all | result <name> [offset] | resume <name> [tokens] | resume all | mail <name> | withdraw <name> [number] | discard <name> | clean | roles'
const SEEN: Record<LetterState, string> = {
  pending: 'pending',
  offered: 'seen',
  delivered: 'seen',
  withdrawn: 'withdrawn',
}
const MAIL_SHOWN = 50

function line({
  name,
  status,
  reason,
  activity,
  fence,
  work,
  tokens,
  time,
  undelivered,
  parent,
  depth = 1,
}: AgentSummary): string {
  const facts = [
    reason ?? activity,
    fence,
    work,
    `${number(tokens)} tokens`,
    time,
    undelivered > 0 && `${undelivered} undelivered`,
    depth > 1 && `under ${parent}`,
  ]
  return `${name}: ${[status, ...facts].filter(Boolean).join(' · ')}`
}

async function list(agents: Agents, session: SessionInfo): Promise<string> {
  const { agents: listed, archived } = agents.views.listing(
    await agents.tree(session, 'read'),
    session.id,
    true,
  )
  const ceiling = agents.views.ceiling(session.id)
  const lines = [
    ceiling && `Paused, because ${wordReason(ceiling)}. Write anything to carry on.`,
    ...listed.map(line),
    ...(archived > 0 ? [`${archived} archived; each still answers to its name.`] : []),
    agents.noteOnFork(session),
  ]
  return lines.filter(Boolean).join('\n') || 'This conversation has started no agents.'
}

const namesOf = (agents: AgentRecord[]): string =>
  listOf(
    agents.map(({ name }) => name),
    30,
  )

const FOR_ALL: Record<string, (agents: Agents, tree: Tree) => Promise<string>> = {
  async stop(agents, { root }) {
    const stopped = await agents.steering.stopAll(root, { code: 'all-stopped' })
    return stopped.length > 0 ? `Stopped ${namesOf(stopped)}.` : 'No agent is at work.'
  },
  async resume(agents, tree) {
    const { continued, refusals } = await agents.steering.resumeAll(tree)
    return [
      continued.length > 0 ? `Continued ${namesOf(continued)}.` : 'No agent was continued.',
      ...refusals.map(messageOf),
    ].join('\n')
  },
}

interface Action {
  purpose: 'read' | 'change'
  run: (agents: Agents, agent: AgentRecord, rest: string, mail: Mail) => string | Promise<string>
}

const ACTIONS: Record<string, Action> = {
  send: {
    purpose: 'change',
    async run(agents, agent, text) {
      await agents.steering.send(agent, PERSON, text)
      return `Sent to ${agent.name} (${agent.status}).`
    },
  },
  stop: {
    purpose: 'change',
    async run(agents, agent) {
      const stopped = await agents.steering.stop(agent, PERSON)
      return stopped.length > 0
        ? `Stopped ${stopped.map(({ name }) => name).join(', ')}.`
        : `${agent.name} is already ${agent.status}.`
    },
  },
  result: {
    purpose: 'read',
    async run(agents, agent, offset) {
      await agents.checks.lookAgain(agent)
      const { text, partial, earlierAnswer, textSource, nextOffset, receipt } = agents.views.result(
        agent,
        wholeNumber('offset', offset),
      )
      const marks = [
        partial && 'partial',
        earlierAnswer && 'from before it was continued',
        textSource && 'reasoning only',
      ]
        .filter(Boolean)
        .join(', ')
      const more = nextOffset === undefined ? '' : `\n\nMore: /agents result ${agent.name} ${nextOffset}`
      return `${agent.name}: ${receipt.ended}\n${formatReceipt(receipt)}\n\n${text ? `Answer${marks && ` (${marks})`}:\n${text}` : 'No answer yet.'}${more}`
    },
  },
  resume: {
    purpose: 'change',
    async run(agents, agent, tokens) {
      await agents.steering.resume(agent, wholeNumber('number of tokens', tokens))
      const budget = agents.views.budget(agent)
      const used =
        budget === undefined ? '' : ` It has used ${number(agent.spent)} of ${number(budget)} tokens.`
      return `${agent.name} is ${agent.status}.${used}`
    },
  },
  mail: {
    purpose: 'read',
    run(agents, agent, _rest, mail) {
      const letters = mail.history(agent.id, MAIL_SHOWN)
      const from = (sender: string): string =>
        sender === PERSON
          ? 'you'
          : sender === agent.root
            ? 'this conversation'
            : (agents.view(agent.root).get(sender)?.name ?? sender)
      const lines = letters.map(
        ({ id, state, kind, sender, summary }) =>
          `${id}. ${SEEN[state]} · ${kind === 'task' ? 'task ' : ''}from ${from(sender)}: ${summary}`,
      )
      return [`${agent.name}: the last ${plural(letters.length, 'message')}`, ...lines].join('\n')
    },
  },
  discard: {
    purpose: 'change',
    run: async (agents, agent) =>
      `Discarded ${plural(await agents.fence.discard(agent), 'change')} of ${agent.name}.`,
  },
  withdraw: {
    purpose: 'change',
    async run(agents, agent, id) {
      const { summary } = await agents.steering.withdraw(agent, wholeNumber('message number', id))
      return `Withdrawn from ${agent.name}: ${summary}`
    },
  },
}

/** `/agents`: what the tools do for a model, for a person and with no model call. */
export function agentsCommand(
  agents: Agents,
  mail: Mail,
  listRoles: (session: SessionInfo) => Promise<string>,
): CommandSpec {
  return {
    name: 'agents',
    description: "List, steer, stop and read this conversation's agents",
    hint: USAGE,
    async run(input, session) {
      const [verb, args] = firstWord(input)
      if (verb === '' || verb === 'list') return list(agents, session)
      if (asksForHelp(verb)) return helpFor('agents', USAGE)
      if (verb === 'clean' && args === '') return agents.fence.clean()
      if (verb === 'roles' && args === '') return listRoles(session)
      const action = Object.hasOwn(ACTIONS, verb) ? ACTIONS[verb] : undefined
      if (!action || args === '') throw new MusterError('usage', { usage: `/agents ${USAGE}` })
      const tree = await agents.tree(session, action.purpose)
      const forAll = nameKey(args) === 'all' && !tree.find(session.id, args) && FOR_ALL[verb]
      if (forAll) return forAll(agents, tree)
      const [name, rest] = takeName(
        args,
        tree.reachable(session.id).map((agent) => agent.name),
      )
      // "stop site tests" with a typo in the second word must not stop "site".
      const takesMore = !['stop', 'mail', 'discard'].includes(verb)
      const agent = agents.resolve(tree, session, takesMore || rest === '' ? name : args)
      return action.run(agents, agent, rest, mail)
    },
  }
}
