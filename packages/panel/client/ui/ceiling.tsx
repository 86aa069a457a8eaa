import { ActionButton, Problem } from './parts.tsx'
import { useAction, useLanguage, useLive, useRoot, useServices, useView } from './services.ts'

/** Says that the conversation in the chat has spent its ceiling, which may have paused no agent but the root. */
export function CeilingNotice() {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const root = useRoot() ?? ''
  const { tab, agent } = useView()
  const { needs } = useLive().snapshot
  const ceiling = Object.values(needs).find((need) => need.root === root && need.kind === 'ceiling')
  // The list of needs has it as an entry.
  if (!ceiling || (tab === 'needs' && !agent)) return null
  return (
    <div className="notice" data-status="paused" role="status">
      <p>
        <strong>{words.status.paused}</strong>
        {words.reason(ceiling)}
      </p>
      <ActionButton action={action} variant="outline" work={() => page.call('carryOn', { root })}>
        {words.carryOn}
      </ActionButton>
      <Problem>{action.error}</Problem>
    </div>
  )
}
