import { warn } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Delivery } from '../mail/delivery.ts'
import { wordReason } from '../phrases/reasons.ts'
import type { Attempts } from './checks/attempts.ts'
import type { Conversation } from './conversation.ts'
import type { Inputs } from './inputs.ts'
import type { Launcher } from './launcher.ts'
import type { Effect } from './machine/state.ts'
import type { Notices } from './notices.ts'
import { abandonCalls } from './receipt.ts'
import { amend } from './record.ts'
import type { Routes } from './routes.ts'
import type { Tracker } from './tracker.ts'

interface Needs {
  host: Pick<Host, 'sessions' | 'process' | 'shell'>
  ledger: Ledger
  delivery: Delivery
  tracker: Tracker
  notices: Notices
  inputs: Inputs
  launcher: Launcher
  routes: Routes
  attempts: Attempts
}

/** An effect's part before the commit. What it returns is stored in the same transaction as the new state. */
export function prepare(
  { host, tracker, notices, routes }: Needs,
  conversation: Conversation,
  effect: Effect,
): (() => void) | undefined {
  if (effect.type === 'report-resumed') {
    // A scripted run sets its root going itself.
    const isRootCutOff = !host.process.isScripted && host.sessions.wasCutOff(conversation.root)
    return notices.ofResumed(conversation, effect.ids, isRootCutOff)
  }
  const agent = conversation.require(effect.id)
  switch (effect.type) {
    case 'begin-turn':
      tracker.begin(
        amend(agent, { model: routes.next(agent), sandboxMode: host.shell.sandboxOf(agent.id)?.mode }),
        effect.discardAnswer,
      )
      return undefined
    case 'close-turn':
      tracker.close(agent)
      return undefined
    case 'report-ending':
      if (agent.status === 'interrupted') abandonCalls(agent.tally)
      amend(agent, { checkFailures: undefined })
      if (agent.status === 'done' && agent.hasNewAnswer) amend(agent, { hasWholeAnswer: true })
      if (effect.worked) amend(agent, { unread: agent.hasNewAnswer })
      return notices.ofEnding(conversation, agent, effect)
    case 'report-not-continued':
      return notices.ofNotContinued(conversation, agent, effect.cause)
    case 'tell-of-cut-off': {
      const posting = notices.ofCutOff(agent)
      abandonCalls(agent.tally)
      return posting
    }
    default:
      return undefined
  }
}

/** An effect's part after the commit. */
export function perform(needs: Needs, conversation: Conversation, effect: Effect): void {
  const { host, ledger, delivery, inputs, launcher, attempts } = needs
  const { sessions, process } = host
  if (effect.type === 'report-resumed') return
  const agent = conversation.require(effect.id)
  const { id, name, status, reason, oneShot } = agent
  switch (effect.type) {
    case 'report-ending':
      if (process.headless && status !== 'done' && !oneShot)
        warn(`agent ${JSON.stringify(name)} ended as ${status}: ${wordReason(reason)}`)
      return
    case 'save-inbox':
      sessions.moveInput(id, (input) => inputs.keep(agent, input, false))
      if (effect.cancel) sessions.cancel(id)
      return
    case 'launch':
      return launcher.launch(conversation, agent)
    case 'run-check':
      return attempts.start(conversation, agent)
    case 'inspect':
      return ledger.afterBacklog(() => {
        if (process.closing) return
        const facts = {
          hasMail: delivery.wakes(id),
          inTurn: sessions.isRunning(id),
          loaded: sessions.isLoaded(id),
        }
        conversation.dispatch({ type: 'inspected', id, ...facts })
      })
    default:
  }
}
