import { useEffect, useRef } from 'react'
import type { Letter, Snapshot } from '../../../src/protocol.ts'
import type { Agent } from '../../present/agents.ts'
import { protocolIn } from '../../present/review.ts'
import type { Words } from '../../words/index.ts'
import { ActionButton, Problem, Section } from '../parts.tsx'
import { useAction, useLanguage, useLive, useServices } from '../services.ts'

export function senderOf({ sender }: Letter, { agents }: Snapshot, words: Words): string {
  if (sender === 'person') return words.you
  return sender === 'muster' ? 'Muster' : (agents[sender]?.name ?? words.mail.parent)
}

function textOf(letter: Letter, words: Words): string {
  const message = protocolIn(letter)
  if (!message) return letter.summary
  const { lead, type, approve, note = '' } = message
  return `${lead}${words.posts.protocols[type](approve)}\n${note}`.trim()
}

export function Letters({ agent, letters }: { agent: Agent; letters: Letter[] }) {
  const { page } = useServices()
  const { snapshot } = useLive()
  const { words, format } = useLanguage()
  const action = useAction()
  const list = useRef<HTMLOListElement>(null)
  const lastSent = letters.findLast(({ sender }) => sender === 'person')?.id
  const sentBefore = useRef(lastSent)
  useEffect(() => {
    if (lastSent !== sentBefore.current) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' })
  }, [lastSent])

  return (
    <Section title={words.mail.title}>
      <ol className="messages" ref={list}>
        {letters.map((letter) => (
          <li
            key={letter.id}
            className="message"
            data-own={letter.sender === 'person'}
            data-state={letter.state}
          >
            <header>
              <bdi className="name">{senderOf(letter, snapshot, words)}</bdi>
              <time>{format.clock(letter.at)}</time>
              <span className="message-state">{words.mail.states[letter.state]}</span>
              {letter.state === 'pending' && !agent.elsewhere && (
                <ActionButton
                  action={action}
                  work={() => page.call('withdraw', { agent: agent.id, letter: letter.id })}
                >
                  {words.mail.withdraw}
                </ActionButton>
              )}
            </header>
            <p>{textOf(letter, words)}</p>
          </li>
        ))}
      </ol>
      <Problem>{action.error}</Problem>
    </Section>
  )
}
