import { useState } from 'react'
import { Button, JumpIcon, type Page, Refusal } from '../../host.ts'
import {
  type Agent,
  dismiss,
  isActive,
  isHeldByRoom,
  isOutOfTokens,
  isStuck,
  mayContinue,
} from '../../present/agents.ts'
import type { Words } from '../../words/index.ts'
import { BudgetForm } from '../budget.tsx'
import { ActionButton, Problem } from '../parts.tsx'
import { type Action, useAction, useLanguage, useServices, useView } from '../services.ts'

export const jump = (page: Page, words: Words, id: string, parent?: string) => () =>
  page.open(id, parent).catch(() => Promise.reject(new Refusal(words.agent.cannotOpen)))

/** What would get an agent going again. */
export function NextStep({ agent, action, inRow }: { agent: Agent; action: Action; inRow?: boolean }) {
  const { page, view } = useServices()
  const { dismissed } = useView()
  const { words } = useLanguage()
  const variant = inRow ? 'outline' : 'primary'
  return (
    <>
      {agent.shown === 'asks' && (
        <ActionButton action={action} variant={variant} work={jump(page, words, agent.root)}>
          {words.agent.answer}
        </ActionButton>
      )}
      {isHeldByRoom(agent) && (
        <ActionButton
          action={action}
          variant={variant}
          work={() =>
            jump(page, words, agent.root)().then(() =>
              view.update({ tab: 'rooms', agent: undefined, room: undefined }),
            )
          }
        >
          {words.rooms.open}
        </ActionButton>
      )}
      {mayContinue(agent) && (
        <ActionButton action={action} variant={variant} work={() => page.call('resume', { agent: agent.id })}>
          {isOutOfTokens(agent) ? words.agent.refill : words.agent.resume}
        </ActionButton>
      )}
      {agent.needsPerson && isStuck(agent) && (
        <Button
          size="sm"
          variant={inRow ? 'ghost' : 'outline'}
          onClick={() => view.update({ dismissed: dismiss(dismissed, [agent]) })}
        >
          {words.agent.dismiss}
        </Button>
      )}
    </>
  )
}

export function Actions({ agent }: { agent: Agent }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const [budgeting, setBudgeting] = useState(false)
  const { id, parent, spent, budget, elsewhere } = agent

  if (budgeting && budget !== undefined) {
    return (
      <BudgetForm
        suggested={Math.max(budget, spent) * 2}
        submitLabel={isActive(agent) ? words.agent.setBudget : words.agent.resume}
        submit={(tokens) => page.call('resume', { agent: id, budget: tokens })}
        close={() => setBudgeting(false)}
      />
    )
  }
  return (
    <div className="actions">
      <NextStep agent={agent} action={action} />
      {isActive(agent) && !elsewhere && (
        <ActionButton action={action} work={() => page.call('stop', { agent: id })}>
          {words.agent.stop}
        </ActionButton>
      )}
      {budget !== undefined && !elsewhere && !agent.oneShot && agent.status !== 'done' && (
        <ActionButton action={action} work={async () => setBudgeting(true)}>
          {words.agent.moreBudget}
        </ActionButton>
      )}
      {agent.launched && (
        <ActionButton action={action} work={jump(page, words, id, parent)}>
          {words.agent.open}
          <JumpIcon size={10} />
        </ActionButton>
      )}
      {elsewhere && <p className="quiet">{words.agent.elsewhere}</p>}
      <Problem>{action.error}</Problem>
    </div>
  )
}
