import { type Draft, MUSTER, PROGRESS } from '../mail/letter.ts'
import { clip, frame, number, preview } from '../text.ts'
import type { Answer } from './answer.ts'
import { outOfTokens } from './brakes.ts'
import type { Core } from './core.ts'
import type { Kind, Notice } from './kinds.ts'
import { formatReceipt, type Receipt, receiptOf } from './receipt.ts'
import { type AgentRecord, isActive } from './record.ts'
import type { Settings } from './settings.ts'

/** How much of an answer a notice carries when the parent has no tool to read the rest. */
const UNPAGED_ANSWER_CHARS = 4000

export const progressKey = ({ id }: AgentRecord): string => PROGRESS + id

export function receiptFor(core: Core, agent: AgentRecord): Receipt {
  const receipt = receiptOf(agent, core.kinds.of(agent).settings.prices)
  for (const amend of core.receiptAmenders) amend(agent, receipt)
  return receipt
}

/** A letter from Muster. It wakes an agent only while that is at work, and a root only while it is attended. */
export function noticeTo(core: Core, recipient: string, notice: Notice, key?: string): Draft {
  const agent = core.trees.record(recipient)
  const mayWake = agent
    ? isActive(agent)
    : core.store.wakes(recipient) < core.kinds.lowest('maxUnattendedWakes')
  return { ...notice, recipient, sender: MUSTER, kind: 'notice', key, wake: notice.wake && mayWake }
}

function excerpt(
  agent: AgentRecord,
  answer: Answer | undefined,
  kind: Kind & { settings: Settings },
): string {
  if (!answer) return 'It gave no answer.'
  const max = kind.resultTool ? kind.settings.reportSummaryMaxChars : UNPAGED_ANSWER_CHARS
  const what =
    answer.source === 'reasoning'
      ? 'Partial, reasoning only'
      : agent.status === 'done'
        ? 'Answer'
        : 'Partial answer'
  const rest = kind.resultTool ? `${kind.resultTool} has all` : 'ask it for the part that you need of all'
  const cut = answer.text.length > max ? ` (the start; ${rest} ${number(answer.text.length)} characters)` : ''
  return `${what}${cut}:\n${clip(answer.text, max)}`
}

/** Its parent, whoever continued it, and, if its parent has ended, the nearest ancestor that has not. */
function audience(core: Core, agent: AgentRecord): Set<string> {
  const ancestors = core.trees.of(agent).lineage(agent.parent)
  const [parent] = ancestors
  // A stop, a crash or a spent budget that takes both is told once, through the parent.
  const together =
    parent?.status === agent.status &&
    (agent.status === 'stopped' ||
      agent.status === 'interrupted' ||
      (agent.status === 'paused' && outOfTokens(core, parent)))
  const parentGone = parent && !isActive(parent) && !together
  const heir = parentGone ? (ancestors.find(isActive)?.id ?? agent.root) : undefined
  return new Set([agent.parent, agent.continuedBy ?? heir ?? agent.parent])
}

/** The letters that tell of an ending. `wake` says for each recipient whether it is news worth a turn. */
export function endingNotices(core: Core, agent: AgentRecord, wake: (recipient: string) => boolean): Draft[] {
  const kind = core.kinds.of(agent)
  if (!agent.governed || (agent.oneShot && !kind.governs)) return []
  const answer = agent.answered ? core.store.answer(agent.id) : undefined
  const receipt = receiptFor(core, agent)
  const { name, id, status, reason } = agent
  const attributes = { agent: name, id, status, reason }
  if (agent.oneShot) {
    // Its answer is the result of its parent's call, so only the receipt is news.
    const body = frame('muster-notice', attributes, formatReceipt(receipt))
    return [noticeTo(core, agent.parent, { wake: false, summary: `${clip(name, 40)} ${status}`, body })]
  }
  const standard = {
    wake: true,
    summary: `${clip(name, 40)} ${status}${agent.unfenced ? ' (not fenced)' : ''}: ${preview(reason ?? answer?.text ?? '', 120)}`,
    // The receipt comes first, so that an answer cannot pass for it.
    body: frame('muster-notice', attributes, `${formatReceipt(receipt)}\n${excerpt(agent, answer, kind)}`),
  }
  const notice = kind.notice ? kind.notice({ agent, answer, receipt, notice: standard }) : standard
  if (!notice) return []
  return [...audience(core, agent)].map((to) =>
    noticeTo(core, to, { ...notice, wake: notice.wake && wake(to) }),
  )
}

/** Whether to drop the host's own notice that this child has settled, because another will come or has come. */
export function silencesHost(core: Core, id: string): boolean {
  const child = core.trees.record(id)
  if (!child) return false
  if (child.governed) return true
  if (child.status !== 'waiting') return isActive(child) || !core.unannounced.has(id)
  // Some hosts let go of a child that waits, and only a notice from Muster would load it again.
  return core.trees.of(child).active.some(({ parent, governed }) => parent === id && governed)
}

/** Sends a progress line, in place of one that the parent has not read yet. */
export function reportProgress(core: Core, agent: AgentRecord, text: string): void {
  const { reportSummaryMaxChars, reportDelivery } = core.kinds.of(agent).settings
  const line = preview(text, reportSummaryMaxChars)
  const body = frame('muster-progress', { agent: agent.name }, line)
  const notice = { summary: `${clip(agent.name, 40)}: ${line}`, body, wake: reportDelivery === 'wakeup' }
  const draft = noticeTo(core, agent.parent, notice, progressKey(agent))
  core.ledger.record(() => core.mail.post(draft))
}
