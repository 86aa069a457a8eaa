import { useMemo, useState } from 'react'
import { Button, JumpIcon } from '../../host.ts'
import { type Agent, descendantsOf, dismiss, isActive, isHeldByRoom, isStuck } from '../../present/agents.ts'
import { BudgetForm } from '../budget.tsx'
import { useGo } from '../go.ts'
import { ActionButton, Problem } from '../parts.tsx'
import { type Action, useAction, useDraft, useLanguage, useLive, useServices, useView } from '../services.ts'

/** What would get an agent going again. */
export function NextStep({ agent, action, inRow }: { agent: Agent; action: Action; inRow?: boolean }) {
  const { page, view } = useServices()
  const { dismissed } = useView()
  const { words } = useLanguage()
  const go = useGo()
  const variant = inRow ? 'outline' : 'primary'
  return (
    <>
      {agent.shown === 'asks' && (
        <ActionButton action={action} variant={variant} work={() => go.toChat(agent.root)}>
          {words.agent.answer}
        </ActionButton>
      )}
      {isHeldByRoom(agent) && (
        <ActionButton action={action} variant={variant} work={() => go.toRoom(agent.root)}>
          {words.rooms.open}
        </ActionButton>
      )}
      {agent.next && (
        <ActionButton
          action={action}
          variant={variant}
          work={() => page.call('resume', { agent: agent.id, since: agent.since })}
        >
          {words.agent[agent.next]}
        </ActionButton>
      )}
      {agent.needsPerson && isStuck(agent) && (
        <Button
          size="sm"
          variant={inRow ? 'ghost' : 'outline'}
          onClick={() => view.update({ dismissed: dismiss(dismissed, [[agent.id, agent.since]]) })}
        >
          {words.agent.dismiss}
        </Button>
      )}
    </>
  )
}

/** What a Budget form was opened for: an agent at work, or the ending that came at this time. */
type Intent = 'at work' | number

export function Actions({ agent }: { agent: Agent }) {
  const { page } = useServices()
  const { agents } = useLive().snapshot
  const { words } = useLanguage()
  const action = useAction()
  const go = useGo()
  const { id, parent, spent, budget, elsewhere } = agent
  const intent: Intent = isActive(agent) ? 'at work' : agent.since
  const draftKey = (of: Intent): string => `budget of ${id} ${of}`
  const hasDraft = useDraft(draftKey(intent)).text !== ''
  const [budgeting, setBudgeting] = useState(hasDraft ? intent : undefined)
  const below = useMemo(() => descendantsOf(Object.values(agents), id), [agents, id])
  const atWork = below.filter(({ stoppable }) => stoppable).length
  const stopped = below.filter(({ stoppedWithOthers }) => stoppedWithOthers).length

  // The form goes on asking for what it was opened for, and the host refuses that if the agent has moved on.
  if (budgeting !== undefined && budget !== undefined) {
    return (
      <BudgetForm
        draftKey={draftKey(budgeting)}
        suggested={Math.max(budget, spent) * 2}
        submitLabel={budgeting === 'at work' ? words.agent.setBudget : words.agent.resume}
        submit={(tokens) =>
          budgeting === 'at work'
            ? page.call('setBudget', { agent: id, budget: tokens })
            : page.call('resume', { agent: id, budget: tokens, since: budgeting })
        }
        close={() => setBudgeting(undefined)}
      />
    )
  }
  return (
    <div className="actions">
      <NextStep agent={agent} action={action} />
      {(agent.stoppable || atWork > 0) && (
        <ActionButton action={action} work={() => page.call('stop', { agent: id })}>
          {agent.stoppable ? words.agent.stop : words.agent.stopBelow(atWork)}
        </ActionButton>
      )}
      {budget !== undefined && !agent.oneShot && (agent.next || (isActive(agent) && !elsewhere)) && (
        <ActionButton action={action} work={async () => setBudgeting(intent)}>
          {words.agent.moreBudget}
        </ActionButton>
      )}
      {agent.launched && (
        <ActionButton action={action} work={() => go.toChat(id, parent)}>
          {words.agent.open}
          <JumpIcon size={10} />
        </ActionButton>
      )}
      {stopped > 0 && (
        <div className="actions below">
          <span className="quiet">{words.agent.stoppedBelow(stopped)}</span>
          <ActionButton action={action} work={() => page.call('resumeBelow', { agent: id })}>
            {words.agent.resumeBelow(stopped)}
          </ActionButton>
        </div>
      )}
      {agent.spentAbove && <p className="quiet">{words.agent.spentAbove(agent.spentAbove)}</p>}
      {agent.retired && <p className="quiet">{words.agent.retired}</p>}
      {elsewhere && <p className="quiet">{words.agent.elsewhere}</p>}
      <Problem>{action.error}</Problem>
    </div>
  )
}
