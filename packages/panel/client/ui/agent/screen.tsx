import type { Result } from '../../../src/protocol.ts'
import { type Agent, asShown, isActive, present, workedMs } from '../../present/agents.ts'
import { besidesTask } from '../../present/review.ts'
import { Composer } from '../composer.tsx'
import { CopyButton } from '../export.tsx'
import { Frame } from '../frame.tsx'
import { useLoaded } from '../loaded.ts'
import { Markdown } from '../markdown.tsx'
import { Meter } from '../meter.tsx'
import { Empty, Fact, Section } from '../parts.tsx'
import { useLanguage, useLive, useNow, useServices, useView } from '../services.ts'
import { StatusIcon, StatusWord } from '../status.tsx'
import { Actions } from './actions.tsx'
import { Changes } from './changes.tsx'
import { CheckSection } from './check.tsx'
import { Doing } from './doing.tsx'
import { Letters, senderOf } from './letters.tsx'
import { ReceiptSection } from './receipt.tsx'
import { takesMessages } from './send-back.tsx'
import { useReview } from './use-review.ts'

function Summary({ agent }: { agent: Agent }) {
  const { words, format } = useLanguage()
  const now = useNow()
  return (
    <div className="summary" data-status={agent.shown}>
      <p className="summary-status" role="status">
        <StatusIcon shown={agent.shown} />
        <StatusWord shown={agent.shown} />
        <Doing agent={agent} />
      </p>
      <dl className="stats">
        <Fact name={words.agent.tokens}>
          <Meter spent={agent.spent} budget={agent.budget} />
        </Fact>
        <Fact name={words.agents.cost}>
          {format.money(agent) || <span title={words.agents.noPricesHelp}>—</span>}
        </Fact>
        <Fact name={words.agent.duration}>{format.duration(workedMs(agent, now))}</Fact>
        <Fact name={words.agent.lastActive}>{format.ago(now - agent.activeAt)}</Fact>
      </dl>
      <Actions agent={agent} />
    </div>
  )
}

function ResultSection({ agent, result }: { agent: Agent; result: Result }) {
  const { words } = useLanguage()
  const { text, partial, isEarlier, reasoningOnly } = result
  const aside = text && (
    <>
      {partial && <span className="tag">{words.result.partial}</span>}
      {isEarlier && <span className="tag">{words.result.earlier}</span>}
      {reasoningOnly && <span className="tag">{words.result.reasoningOnly}</span>}
      <CopyButton label={words.copy} text={() => text} />
    </>
  )
  return (
    <Section title={words.result.title} aside={aside}>
      {text ? (
        <Markdown text={text} />
      ) : (
        <p className="quiet">{isActive(agent) ? words.result.noneYet : words.result.none}</p>
      )}
    </Section>
  )
}

export function AgentScreen({ id }: { id: string }) {
  const { view, page } = useServices()
  const { link, snapshot } = useLive()
  const { dismissed } = useView()
  const { words } = useLanguage()
  const card = snapshot.agents[id]
  const agent = card && present(card, link === 'live', dismissed)
  const [result, receipt] = [snapshot.results[id], snapshot.receipts[id]]
  const all = receipt ? Object.values(snapshot.letters) : []
  // The log has the task once the agent has made a request.
  const whole = useLoaded(
    (signal) => page.call('task', { agent: id }, signal),
    card && String(card.spent > 0),
  )
  const task = whole.value?.text ?? all.find(({ isTask }) => isTask)?.summary
  const letters = besidesTask(all, task)
  const reviewing = useReview(agent)

  const exported = () => ({
    agent: agent && asShown(agent),
    task,
    result,
    check: receipt?.check,
    changes: reviewing?.value,
    receipt: receipt && { ...receipt, check: undefined },
    messages: letters.map((letter) => ({ ...letter, from: senderOf(letter, snapshot, words) })),
  })

  return (
    <Frame
      back={() => view.update({ agent: undefined })}
      heading={
        agent && (
          <>
            <h2 title={agent.name}>{agent.name}</h2>
            <span className="tag">{words.kinds[agent.row] ?? agent.row}</span>
          </>
        )
      }
      exportName="agent"
      exported={exported}
    >
      {!agent && <Empty title={link === 'live' ? words.agent.gone : words.loading} />}
      {agent && (
        <div className="scroll detail">
          <Summary agent={agent} />
          {task && (
            <Section
              title={words.mail.task}
              aside={<CopyButton label={words.mail.copyTask} text={() => task} />}
            >
              <p className="assignment" tabIndex={0}>
                {task}
              </p>
            </Section>
          )}
          {result && <ResultSection agent={agent} result={result} />}
          {receipt && <CheckSection receipt={receipt} />}
          {reviewing && <Changes agent={agent} reviewing={reviewing} folder={receipt?.folder} />}
          {receipt && <ReceiptSection receipt={receipt} />}
          {letters.length > 0 && <Letters agent={agent} letters={letters} />}
        </div>
      )}
      {agent && takesMessages(agent) && (
        <Composer
          draftKey={id}
          label={(isActive(agent) ? words.mail.to : words.mail.toEnded)(agent.name)}
          send={(text) => page.call('send', { agent: id, text })}
        />
      )}
    </Frame>
  )
}
