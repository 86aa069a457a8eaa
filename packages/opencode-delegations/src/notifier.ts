import { notification, type Run } from '@dsh-muster/delegation-core'
import pLimit from 'p-limit'
import type { Host } from './host.ts'

interface Debt {
  parent: string
  /** Set when the run has ended. */
  notice?: string
  sent?: boolean
  onTold: () => void
}

/**
 * Tells each parent of its runs' endings, and wakes it for the last. A message that lands while the model is
 * answering buys one more request, or is never answered; so a busy parent is told after its next tool call, or when idle.
 */
export class Notifier {
  readonly #host: Host
  readonly #debts = new Map<string, Debt>()
  readonly #busy = new Set<string>()
  readonly #inOrder = pLimit(1)

  constructor(host: Host) {
    this.#host = host
  }

  /** `onTold` runs once the parent's history holds the notice, or the parent is gone. */
  expect({ id, parent }: Run, onTold: () => void): void {
    this.#debts.set(id, { parent, onTold })
  }

  ended(run: Run): void {
    const debt = this.#debts.get(run.id)
    if (debt) debt.notice = notification(run)
  }

  told(id: string): void {
    this.#debts.get(id)?.onTold()
    this.#debts.delete(id)
  }

  async wasTold({ id, parent }: Run): Promise<boolean> {
    const messages = await this.#host.messages(parent)
    return messages.some(({ parts }) => parts.some(({ metadata }) => metadata?.delegationEnded === id))
  }

  /** Goes by the events, because OpenCode's list of busy sessions changes only after them. */
  async statusChanged(session: string, status: string): Promise<void> {
    if (status !== 'idle') return void this.#busy.add(session)
    this.#busy.delete(session)
    await this.flush(session)
  }

  /** Sends what is due, if the parent can take it now. What fails is tried again at the next chance. */
  async flush(parent: string, { midTurn = false } = {}): Promise<void> {
    if (this.#unsent(parent).length === 0) return
    await this.#inOrder(() => this.#send(parent, midTurn)).catch(this.#host.report)
  }

  #unsent(parent: string): [string, Debt][] {
    return [...this.#debts].filter(([, debt]) => debt.parent === parent && !debt.sent)
  }

  async #send(parent: string, midTurn: boolean): Promise<void> {
    if (!this.#unsent(parent).some(([, { notice }]) => notice)) return
    const session = await this.#host.findSession(parent)
    // A new message would make the user's undo final.
    if (session?.revert || (!midTurn && this.#busy.has(parent))) return
    const unsent = this.#unsent(parent)
    const due = unsent.flatMap(([id, debt]) =>
      debt.notice ? [{ id, debt, text: debt.notice, onStored: () => this.told(id) }] : [],
    )
    if (!session) return due.forEach(({ id }) => this.told(id))
    const wake = !midTurn && due.length === unsent.length
    await this.#host.tell(parent, due, wake)
    for (const { debt } of due) debt.sent = true
  }
}
