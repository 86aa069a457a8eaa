import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { detach, warn } from '../../console.ts'
import { showRow } from '../chat.ts'
import { rootContext } from '../context.ts'
import { parentOf } from '../sessions.ts'

/** By row, what ends its last complaint. */
const withdrawals = new Map<string, () => void>()

/**
 * Says what is wrong with a row's settings on the console, and once in each conversation that is in use. That goes
 * on until the returned function is called or the row is loaded again, so it can outlast a row that fails.
 */
export function complain(ctx: Context, row: string, complaints: string[]): () => void {
  withdrawals.get(row)?.()
  if (complaints.length === 0) return () => {}
  complaints.forEach(warn)
  const root = rootContext(ctx)
  const told = new WeakSet<Agent>()
  const tell = (agent: Agent): void => {
    // The page folds away a row inside a turn, and one in a blank conversation would make it look used.
    const isBetweenTurns = agent.status === 'idle' && agent.session.requestHeader() !== undefined
    if (!isBetweenTurns || parentOf(agent) !== undefined || told.has(agent)) return
    told.add(agent)
    for (const text of complaints) showRow(agent.session, `Settings: ${text}\n`)
  }
  const off = root.on('agent/status', ({ agent }) =>
    queueMicrotask(() => detach('a row in the chat', () => tell(agent))),
  )
  for (const agent of root.get('agents')?.list() ?? []) detach('a row in the chat', () => tell(agent))
  const withdraw = (): void => void off()
  withdrawals.set(row, withdraw)
  return withdraw
}
