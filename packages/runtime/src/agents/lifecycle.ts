import { detach, warn } from '../console.ts'
import type { Input } from '../host/messages.ts'
import { clip, frame, oneLine, preview } from '../text.ts'
import { type Core, together } from './core.ts'
import { endingNotices, noticeTo, progressKey } from './notices.ts'
import { type AgentRecord, type EndStatus, isActive, type Status, workedMs } from './record.ts'

const REASON_CHARS = 400
const HISTORY_LENGTH = 24

function assign(core: Core, agent: AgentRecord, status: Status, reason: string | undefined): void {
  const now = Date.now()
  agent.workedMs = workedMs(agent, now)
  agent.status = status
  agent.reason = reason && clip(oneLine(reason), REASON_CHARS)
  agent.since = agent.activeAt = now
  agent.history = [...agent.history.slice(1 - HISTORY_LENGTH), [now, status]]
  core.trees.of(agent).moved(agent)
}

export function announce(core: Core, agent: AgentRecord): void {
  core.changed.emit(agent)
  core.moved.emit(agent)
}

/** Changes a status with no word to the parent. */
export function move(core: Core, agent: AgentRecord, status: Status, reason?: string): void {
  assign(core, agent, status, reason)
  core.store.save(agent)
  announce(core, agent)
}

/** Puts an agent that has ended, or waits, in line for a slot. */
export function requeue(core: Core, agent: AgentRecord, continuedBy?: string): void {
  if (!isActive(agent)) {
    agent.standing = { status: agent.status, reason: agent.reason, told: true }
    agent.continuedBy = continuedBy === agent.parent ? undefined : continuedBy
    agent.answered = false
    agent.crashes = 0
  }
  move(core, agent, 'queued')
}

export function saveAnswer(core: Core, agent: AgentRecord): void {
  const run = core.runs.get(agent.id)
  if (!run?.answer) return
  agent.answered = true
  core.store.saveSaid(agent.id, run.said)
}

function closeRun(core: Core, agent: AgentRecord): void {
  const run = core.runs.get(agent.id)
  if (run?.streamed.text || run?.streamed.reasoning) saveAnswer(core, agent)
  run?.expectNothing()
  core.runs.delete(agent.id)
}

/** Notes how a turn that ran to its end turned out. That stands unless the agent takes another step. */
export function finishRun(core: Core, agent: AgentRecord): void {
  const run = core.runs.get(agent.id)
  const lack = core.kinds.of(agent).mayEndSilently ? undefined : run?.lack
  if (run) agent.standing = { status: lack ? 'failed' : 'done', reason: lack, told: false }
  closeRun(core, agent)
}

/** Keeps a message from the host's inbox in the ledger, where neither a stop nor a crash loses it. */
export function keepInput(core: Core, agent: AgentRecord, input: Input, wake: boolean): void {
  const sender = input.from === 'agent' ? agent.parent : input.from
  const letter = {
    recipient: agent.id,
    sender,
    key: input.id,
    wake,
    summary: preview(input.text, 200),
    body: input.serialize(),
  }
  core.ledger.record(() => core.mail.post({ ...letter, kind: 'input' }))
  // A first prompt looks like a person's too.
  if (input.from === 'person' && agent.stepped) showWaiting(core, agent, input.text)
}

/** The message has left the host's inbox, so its chat would show nothing of it until the agent reads it. */
function showWaiting(core: Core, agent: AgentRecord, text: string): void {
  const { id, name, status, reason } = agent
  const state = `This agent is ${status}${reason ? `${status === 'waiting' ? '' : ':'} ${reason}` : ''}.`
  const until = isActive(agent)
    ? 'It reads it at its next step.'
    : `To continue it, type /agents resume ${name} in the conversation that started it.`
  const show = (): void =>
    core.host.chat.show(
      id,
      `Your message waits: ${JSON.stringify(preview(text, 40))}. ${state}\n${until}\n\n${text}`,
    )
  if (isActive(agent)) queueMicrotask(() => detach('a row in the chat', show))
  else core.host.chat.afterTurn(id, show)
}

export interface EndOptions {
  /** Whether the notice is worth a turn to this recipient. By default it is. */
  wake?: (recipient: string) => boolean
  /** False where the caller ends the turn itself. */
  cancel?: boolean
}

/** Ends an agent's work: its status and the notice to its parent are stored together, or not at all. */
export function end(
  core: Core,
  agent: AgentRecord,
  status: EndStatus,
  reason?: string,
  options: EndOptions = {},
): void {
  const { wake = () => true, cancel = true } = options
  const { sessions, process } = core.host
  closeRun(core, agent)
  assign(core, agent, status, reason)
  agent.standing = undefined
  agent.unread = agent.answered
  const notices = endingNotices(core, agent, wake)
  core.store.save(agent, () => {
    core.mail.discard(agent.parent, progressKey(agent))
    for (const notice of notices) core.mail.post(notice)
    core.kinds.of(agent).ended?.(agent.id, status)
  })
  sessions.moveInput(agent.id, (input) => keepInput(core, agent, input, false))
  if (cancel && sessions.isRunning(agent.id)) {
    core.cancelling.add(agent.id)
    sessions.cancel(agent.id)
  }
  if (process.headless && status !== 'done' && !agent.oneShot) {
    warn(`agent ${JSON.stringify(agent.name)} ended as ${status}: ${agent.reason}`)
  }
  announce(core, agent)
}

/** An agent that had ended and cannot be loaded again stays as it ended. */
export function failToStart(core: Core, agent: AgentRecord, cause: string): void {
  if (!agent.standing?.told) return end(core, agent, 'failed', `it could not be started: ${cause}`)
  const summary = `${JSON.stringify(agent.name)} could not be continued, and stays ${agent.standing.status}: ${cause}`
  const notice = noticeTo(core, agent.continuedBy ?? agent.parent, {
    summary,
    body: frame('muster-notice', {}, summary),
    wake: true,
  })
  core.ledger.record(() => {
    core.mail.hush(agent.id)
    core.mail.post(notice)
  })
  conclude(core, agent)
}

/** Ends an agent and all its descendants that are at work. Returns those that it ended. */
export function stop(
  core: Core,
  agent: AgentRecord,
  reason: string,
  options: EndOptions = {},
): AgentRecord[] {
  const tree = core.trees.of(agent)
  const below = tree.active.filter((each) => tree.isBelow(each, agent.id))
  const ended = [...(isActive(agent) ? [agent] : []), ...below.sort((a, b) => a.depth - b.depth)]
  together(core, tree, () => {
    for (const each of ended) {
      if (each === agent) end(core, each, 'stopped', reason, options)
      else end(core, each, 'stopped', `${JSON.stringify(agent.name)} was stopped`, { wake: () => false })
    }
  })
  return ended
}

/** Settles an agent that is between turns and has nothing to read: it waits for its children, or has ended. */
export function conclude(core: Core, agent: AgentRecord): void {
  finishRun(core, agent)
  const { status, reason, told } = agent.standing ?? {
    status: 'stopped',
    reason: 'it never started',
    told: false,
  }
  if (told) {
    agent.standing = undefined
    agent.answered = true
    move(core, agent, status, reason)
  } else if (core.trees.of(agent).active.some(({ parent }) => parent === agent.id)) {
    if (agent.status !== 'waiting') move(core, agent, 'waiting', 'for its own agents')
  } else end(core, agent, status as EndStatus, reason, { cancel: false })
}
