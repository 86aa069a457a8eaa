import type { NeedRow } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import { dismiss } from '../../present/agents.ts'
import { dismissalOf, isAsk, lookOf } from '../../present/needs.ts'
import { useGo } from '../go.ts'
import { ActionButton, Problem } from '../parts.tsx'
import { useAction, useLanguage, useServices, useView } from '../services.ts'
import { StatusIcon } from '../status.tsx'
import { useTitleOf } from '../titles.ts'

type Step = [label: string, work: () => Promise<unknown>]

/** How to reach what an entry is about, and the steps that end it. */
function useSteps(need: NeedRow): { open: Step[1]; steps: Step[] } {
  const { page, view } = useServices()
  const { words } = useLanguage()
  const { kind, root, agent, room, next, stamp, hasWork } = need
  const go = useGo()
  const toChat = () => go.toChat(root)
  const toAgent = async () => view.update({ agent: agent?.id })
  const toRoom = () => go.toRoom(root, room?.id)
  const inChat = (step: Step) => ({ open: toChat, steps: [step] })

  if (need.elsewhere) return { open: agent ? toAgent : toChat, steps: [] }
  if (isAsk(need)) return inChat([words.agent.answer, toChat])
  if (kind === 'ceiling') return inChat([words.carryOn, () => page.call('carryOn', { root })])
  if (kind === 'provider')
    return inChat([words.agents.resumeAll, () => page.call('resumeAll', { roots: [root] })])
  if (kind === 'outage' && need.count)
    return inChat([words.agents.stopAll, () => page.call('stopAll', { roots: [root] })])

  const steps: Step[] = []
  if (room) {
    if (next)
      steps.push([
        words.rooms.resume,
        () => page.call('resumeGroup', { visit: { session: root, room: room.id } }),
      ])
    steps.push([kind === 'held-room' ? words.needs.writeToRoom : words.needs.openGroup, toRoom])
    return { open: toRoom, steps }
  }
  if (!agent) return inChat([kind === 'wakes' ? words.needs.writeInChat : words.agent.open, toChat])
  if (next) steps.push([words.agent[next], () => page.call('resume', { agent: agent.id, since: stamp })])
  if (hasWork) steps.push([kind === 'conflict' ? words.needs.settle : words.needs.review, toAgent])
  return { open: toAgent, steps }
}

export function NeedEntry({ need }: { need: NeedRow }) {
  const { view } = useServices()
  const { dismissed } = useView()
  const { words } = useLanguage()
  const action = useAction()
  const { open, steps } = useSteps(need)
  const title = useTitleOf()(need.root)
  const { kind, agent, room, asked, count } = need
  const name = (agent ?? room)?.name
  const detail =
    kind === 'approval' && asked
      ? words.needs.toCall(asked)
      : (asked ?? words.reason(need) ?? words.needs.help[kind])

  return (
    <div className="agent need">
      <button
        type="button"
        className="agent-main"
        data-row={agent?.id ?? need.key}
        onClick={() => action.run(open)}
      >
        <StatusIcon shown={lookOf(need)} />
        <span className="agent-title">
          <bdi className="name">{name ?? words.needs.kinds[kind]}</bdi>{' '}
          {name !== undefined && (
            <span className="status-word" data-status={lookOf(need)}>
              {words.needs.kinds[kind]}
            </span>
          )}
        </span>
        {detail && (
          <span className="doing" title={detail}>
            {detail}
          </span>
        )}
        <span className="agent-facts dotted">
          <bdi className="where" title={title}>
            {words.within(title)}
          </bdi>
          {!!count && <span>{words.agents.count(count)}</span>}
        </span>
      </button>
      <div className="actions">
        {steps.map(([label, work]) => (
          <ActionButton key={label} action={action} work={work}>
            {label}
          </ActionButton>
        ))}
        {!isAsk(need) && (
          <Button
            size="sm"
            onClick={() => view.update({ dismissed: dismiss(dismissed, [dismissalOf(need)]) })}
          >
            {words.agent.dismiss}
          </Button>
        )}
        {need.elsewhere && <p className="quiet">{words.agent.elsewhere}</p>}
        <Problem>{action.error}</Problem>
      </div>
    </div>
  )
}
