import { listOf, number, quoted } from '../../format.ts'
import { type Reason, wordReason } from '../reasons.ts'
import { type Cause, type Choice, type Limit, type Named, named, type Path } from './params.ts'

export const AGENT_ERRORS_IN_PANEL = {
  'unknown-agent/page': () => 'There is no such agent. Reload the page.',
  'owned-elsewhere': () =>
    "This conversation's agents are at work in another DSH process. Use that one, or wait until they have ended.",
  'one-shot': ({ name }: Named) =>
    `${named(name)} runs once, inside a call of its parent. Write to its parent instead.`,
  'already-working': ({ name, status }: Named & { status: string }) =>
    `${named(name)} is ${status}. Give a number of tokens to change its budget.`,
  'moved-on': ({ name, status }: Named & { status: string }) =>
    `Nothing was done, because ${named(name)} has moved on meanwhile. It is ${status} now.`,
  'cannot-continue': ({ name, status, cause }: Named & Cause & { status: string }) =>
    `${named(name)} stays ${status}, and the message was not sent: DSH cannot open its conversation (${cause}). Its result is kept. Start a new agent.`,
  'bad-budget/spent': ({ spent }: { spent: number }) =>
    `It has used ${number(spent)} tokens already. The budget is a total: give a larger one.`,
  'bad-budget/built-in': ({ name }: Named) =>
    `${named(name)} was started by the host's own tool and has no token budget.`,
  'out-of-tokens': ({ name, holder, reason }: Named & { holder: string; reason: Reason }) =>
    `${named(name)} cannot go on: ${wordReason(reason)}. Give ${named(holder)} a larger token_budget; a person can do so with /agents resume.`,
  'mailbox-full': ({ limit }: Limit) =>
    `${number(limit)} messages wait for this agent already. Let it read them, or replace them.`,
  'not-pending': ({ name, letter }: Named & { letter?: number }) =>
    `No message${letter === undefined ? '' : ` ${letter}`} is pending for ${named(name)}. One that it has seen cannot be taken back; send a correction.`,
  'stop-not-stored': ({ name, cause }: Named & Cause) =>
    `${named(name)} has stopped, but would resume after a restart until this is mended: ${cause}`,
}

export const AGENT_ERRORS = {
  ...AGENT_ERRORS_IN_PANEL,
  'unknown-agent': ({ typed, known }: Choice) =>
    `No agent of yours is called ${quoted(typed)}. ${known.length > 0 ? `Yours are: ${listOf(known.map(named), 30)}.` : 'You have started none.'}`,
  'unknown-agent/fork': ({ typed, note }: { typed: string; note: string }) =>
    `No agent of yours is called ${quoted(typed)}. ${note}`,
  'unknown-tool': ({ typed, known }: Choice) =>
    `${quoted(typed)} is not one of your tools. Choose from: ${listOf(known, 80)}.`,
  'unknown-tool/setting': ({ typed, known }: Choice) =>
    `${quoted(typed)} is not in allowedChildTools. Choose from: ${listOf(known, 80)}.`,
  'too-deep': ({ depth, limit }: { depth: number } & Limit) =>
    `The agent would run at depth ${depth}, and the limit is ${limit}. Leave out any max_depth below ${depth}, or else do the work yourself.`,
  'too-deep/setting': ({ depth, limit }: { depth: number } & Limit) =>
    `max_depth is ${depth}, and the ceiling (maxChildDepth) is ${limit}.`,
  'queue-full': ({ running, queued }: { running: number; queued: number }) =>
    `${running} agents are working and ${queued} are queued, which is the limit. Wait for one to end, or stop one.`,
  'bad-budget': ({ limit }: Limit) =>
    `A token budget is a whole number from 1 to ${number(limit)}. Only a person can go past that, with /agents resume.`,
  'bad-request/check': () => 'check is one shell command, as text. Join several with &&.',
  'bad-request/foreground': () =>
    'A worker with a check or a role runs in the background. Leave out run_in_background.',
  'host-unsupported/terms': () =>
    'The worker was stopped, because this DSH release lets Muster give it no check or role. Start it without.',
  'no-shell': () => 'A check is a shell command, and you have no shell. Leave out check.',
  'no-shell/mask': () =>
    'A check would run code for an agent that may not use the shell. Give it the shell, or leave out check.',
  'no-shell/agent': () => 'the agent may not use the shell',
  'no-shell/profile': () => 'this profile has no shell',
  'log-missing': () => 'the host has no log of it; start a new agent',
  'not-in-turn': () => 'Muster has not let this agent take a step.',
  'not-requested': ({ reason }: { reason: Reason }) =>
    `Muster made no request to the model: ${wordReason(reason)}.`,
  unanswered: ({ waited }: { waited: string }) =>
    `No one answered within ${waited}. Go on with your best judgement, and say in your result what you assumed.`,

  'unknown-role': ({ typed, known }: Choice) =>
    `No role is called ${quoted(typed)}. ${known.length > 0 ? `Use one of: ${listOf(known, 200)}.` : 'There are none, so leave it out.'}`,
  'unknown-team': ({ typed, known }: Choice) =>
    `No team is called ${quoted(typed)}. ${known.length > 0 ? `Use one of: ${listOf(known, 200)}.` : 'There are none.'}`,
  'broken-file': ({ name, path, cause }: Named & Path & Cause) =>
    `${named(name)} cannot be used until its file is mended. ${path}: ${cause}.`,
}
