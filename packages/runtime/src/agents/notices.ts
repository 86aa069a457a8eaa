import { warn } from '../console.ts'
import { messageOf } from '../errors.ts'
import { STILL_RUNNING } from '../host/calls.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { type Draft, fromMuster, MUSTER, PROGRESS } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import { wordReason } from '../phrases/reasons.ts'
import { clip, duration, frame, listOf, number, preview, quoted } from '../text.ts'
import type { Answer } from './answer.ts'
import { outOfTokens } from './brakes.ts'
import { type DoNotWake, type EndStatus, isActive, isPausedWithOthers } from './machine/state.ts'
import { formatReceipt, type Receipts } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import type { AgentStore } from './store.ts'
import type { Tree } from './tree.ts'
import type { AgentTypes, Notice } from './types.ts'

/** How much of an answer a notice carries, with and without a tool with which the parent can read the rest. */
const [ANSWER_CHARS, UNPAGED_ANSWER_CHARS] = [2000, 4000]

/** A notice must not be lost because the ledger cannot be read at that moment. */
const UNREADABLE: Answer = { source: 'text', text: '[It is stored, but could not be read for this notice.]' }

const RESTART = 'restart'
const ROOT_CUT_OFF: Notice = {
  summary: 'The host went down in the middle of a turn, which now goes on.',
  body: frame(
    'muster-notice',
    {},
    'The host went down during your turn. If your last call has no result, check what it did before you repeat it. Carry on from where you were.',
  ),
  wake: true,
}

interface Needs {
  ledger: Ledger
  mail: Mail
  store: AgentStore
  types: AgentTypes
  receipts: Receipts
}

/** Posts letters, inside the transaction that stores what they tell of. */
type Posting = () => void

/** What Muster tells parents and agents. */
export class Notices {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  ofEnding(
    tree: Tree,
    agent: AgentRecord,
    { worked, doNotWake }: { worked: boolean; doNotWake: DoNotWake },
  ): Posting {
    const { ledger, mail, types } = this.#needs
    const { id, parent, status } = agent
    const isEnding = !isPausedWithOthers(agent)
    const notice = isEnding && this.#endingOf(agent, worked)
    const wakes = (to: string): boolean => doNotWake !== 'everyone' && !doNotWake.includes(to)
    const drafts = notice
      ? this.#audience(tree, agent).map((to) =>
          this.draft(tree, to, { ...notice, wake: notice.wake && wakes(to) }),
        )
      : []
    return () => {
      if (!isEnding) return
      mail.discard(parent, PROGRESS + id)
      for (const draft of drafts) mail.post(draft)
      ledger.attempt(`the row ${agent.row}, at an ending,`, () =>
        types.of(agent).ended?.(id, status as EndStatus),
      )
    }
  }

  ofNotContinued(tree: Tree, { id, name, status, parent, continuedBy }: AgentRecord, cause: string): Posting {
    const summary = `${JSON.stringify(name)} could not be continued, and stays ${status}: ${cause}`
    const draft = this.draft(tree, continuedBy ?? parent, {
      summary,
      body: frame('muster-notice', {}, summary),
      wake: true,
    })
    return () => {
      this.#needs.mail.cancelWakes(id)
      this.#needs.mail.post(draft)
    }
  }

  /** The agent reads this whenever it next runs. It is worded before its open calls are given up. */
  ofCutOff({ id, tally }: AgentRecord): Posting {
    const inFlight = [...tally.open, ...tally.commands.filter(({ exit }) => exit === STILL_RUNNING)]
    const calls = listOf(
      inFlight.map(({ command }) => quoted(command)),
      10,
    )
    const advice = calls
      ? `The outcome of these calls is unknown: ${calls}. Check what they did before you repeat them, then carry on with your task.`
      : 'Carry on with your task.'
    // A second crash before it has read this must not replace the warning with a letter that has none.
    const key = calls ? `${RESTART}:calls` : RESTART
    const manner = { alert: true, key, wake: true, summary: 'The host restarted.' }
    const draft = fromMuster(id, `The host went down while you were working. ${advice}`, manner)
    return () => this.#needs.mail.post(draft)
  }

  /** It asks nothing of the parents, so it wakes none. Only a root that was in its turn is woken, since the host does not resume one. */
  ofResumed(tree: Tree, ids: string[], isRootCutOff: boolean): Posting {
    const byParent = Map.groupBy(
      ids.map((id) => tree.require(id)),
      ({ parent }) => parent,
    )
    const drafts = [...byParent].map(([parent, agents]) => {
      const names = listOf(
        agents.map(({ name }) => JSON.stringify(name)),
        20,
      )
      const text = `The host restarted. These agents were resumed by themselves: ${names}.`
      const notice = {
        summary: `The host restarted. Carrying on: ${names}`,
        body: frame('muster-notice', {}, text),
        wake: false,
      }
      return this.draft(tree, parent, notice, `${RESTART}:agents`)
    })
    if (isRootCutOff) drafts.push(this.draft(tree, tree.root, ROOT_CUT_OFF, `${RESTART}:root`))
    return () => drafts.forEach((draft) => this.#needs.mail.post(draft))
  }

  /** Sends a progress line, in place of one that the parent has not read yet. */
  sendProgress(tree: Tree, agent: AgentRecord, text: string): void {
    const { reportSummaryMaxChars, reportDelivery } = this.#needs.types.of(agent).settings
    const line = preview(text, reportSummaryMaxChars)
    const body = frame('muster-progress', { agent: agent.name }, line)
    const notice = { summary: `${clip(agent.name, 40)}: ${line}`, body, wake: reportDelivery === 'wakeup' }
    this.send(this.draft(tree, agent.parent, notice, PROGRESS + agent.id))
  }

  sendOverdue({ id }: AgentRecord, commands: string[], ms: number): void {
    const text = `Still running after ${duration(ms)}: ${listOf(commands.map(quoted), 10)}. If you need the result, wait for it with job_output. When you next end your turn, it is killed.`
    this.send(fromMuster(id, text, { wake: true, key: 'overdue' }))
  }

  send(draft: Draft): void {
    this.#needs.ledger.record(() => this.#needs.mail.post(draft))
  }

  /** A letter from Muster. It wakes an agent only while that is at work. `Wakes` limits how often a root is woken. */
  draft(tree: Tree, recipient: string, notice: Notice, key?: string): Draft {
    const agent = tree.get(recipient)
    const mayWake = !agent || isActive(agent)
    return { ...notice, recipient, sender: MUSTER, kind: 'notice', key, wake: notice.wake && mayWake }
  }

  #endingOf(agent: AgentRecord, worked: boolean): Notice | undefined {
    const { store, types, receipts } = this.#needs
    const type = types.of(agent)
    if (!agent.managed || (agent.oneShot && !type.manages)) return undefined
    const answer =
      worked && agent.hasNewAnswer
        ? (unlessUnreadable(() => store.answer(agent.id)) ?? UNREADABLE)
        : undefined
    const receipt = receipts.of(agent)
    const { name, id, status, unfenced } = agent
    const reason = wordReason(agent.reason)
    const heading = {
      agent: name,
      id,
      status,
      reason,
      check: receipt.check?.verdict,
      command: receipt.check && preview(receipt.check.command, 200),
    }
    const framed = (text: string): string => frame('muster-notice', heading, text)
    const headline = `${clip(name, 40)} ${status}${unfenced ? ' (not fenced)' : ''}`
    // Its answer is the result of its parent's call, so only the receipt is news.
    if (agent.oneShot) return { wake: false, summary: headline, body: framed(formatReceipt(receipt)) }
    const notice = {
      wake: true,
      summary: `${headline}: ${preview(reason ?? answer?.text ?? '', 120)}`,
      // The receipt comes first, so that an answer cannot pass for it.
      body: framed(`${formatReceipt(receipt)}\n${this.#excerpt(agent, answer)}`),
    }
    try {
      return type.notice ? type.notice({ agent, notice }) : notice
    } catch (error) {
      warn(`the row ${agent.row} failed to word an ending: ${messageOf(error)}`)
      return notice
    }
  }

  #excerpt(agent: AgentRecord, answer: Answer | undefined): string {
    if (!answer) return 'It gave no answer.'
    const { resultTool, settings } = this.#needs.types.of(agent)
    const max = resultTool ? Math.max(ANSWER_CHARS, settings.reportSummaryMaxChars) : UNPAGED_ANSWER_CHARS
    const whole = agent.status === 'done' ? 'Answer' : 'Partial answer'
    const what = answer.source === 'reasoning' ? 'Partial, reasoning only' : whole
    const length = `${number(answer.text.length)} characters`
    const rest = resultTool
      ? `${resultTool} has all ${length}`
      : `it has ${length}, so message it for any other part that you need`
    const cut = answer.text.length > max ? ` (the start; ${rest})` : ''
    return `${what}${cut}:\n${clip(answer.text, max)}`
  }

  /** Its parent, whoever continued it, and, if its parent has ended, the nearest ancestor that has not. */
  #audience(tree: Tree, agent: AgentRecord): string[] {
    if (agent.oneShot) return [agent.parent]
    const ancestors = tree.lineage(agent.parent)
    const [parent] = ancestors
    const { status } = agent
    // A stop, a crash or a spent budget that takes both is told once, through the parent.
    const sharesFate =
      parent?.status === status &&
      (status === 'stopped' ||
        status === 'interrupted' ||
        (status === 'paused' && outOfTokens(this.#needs.types, ancestors)))
    const activeAncestor =
      parent && !isActive(parent) && !sharesFate ? (ancestors.find(isActive)?.id ?? agent.root) : undefined
    return [...new Set([agent.parent, agent.continuedBy ?? activeAncestor ?? agent.parent])]
  }
}
