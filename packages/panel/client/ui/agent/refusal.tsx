import type { Refused } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import type { Agent } from '../../present/agents.ts'
import { Output } from '../output.tsx'
import { ActionButton } from '../parts.tsx'
import { type Action, useLanguage } from '../services.ts'
import { SendBack } from './send-back.tsx'

export interface Insisting {
  force?: boolean
  mayDelete?: boolean
}

interface Props {
  agent: Agent
  refused: Refused
  action: Action
  merge: (how: Insisting) => Promise<void>
  untick: (paths: string[]) => void
}

/** Why nothing was done, and the ways on from there. */
export function RefusalNotice({ agent, refused, action, merge, untick }: Props) {
  const { words } = useLanguage()
  const { phrase } = refused
  const code = phrase?.code ?? ''
  const [sentence, ...quoted] = words.refusal(refused).split('\n')
  const ways: Record<string, string | undefined> = words.changes.ways
  return (
    <div className="refusal" data-status={code === 'merge-stopped' ? 'stopped' : 'paused'}>
      <div role="alert">
        <p>
          {sentence} {!code.startsWith('check-') && (ways[code] ?? ways[code.replace(/\/.*/, '')])}
        </p>
        <Output text={quoted.map((line) => line.replace(/^> /, '')).join('\n')} />
        {code.startsWith('check-') && ways[code] && <p>{ways[code]}</p>}
      </div>
      <div className="actions">
        {phrase?.code === 'check-failed' && (
          <SendBack
            agent={agent}
            request={words.toWorker.check(phrase.params.command, phrase.params.output)}
          />
        )}
        {code.startsWith('check-') && (
          <ActionButton action={action} work={() => merge({ force: true })}>
            {words.changes.force}
          </ActionButton>
        )}
        {code.startsWith('needs-naming') && (
          <ActionButton action={action} work={() => merge({ mayDelete: true })}>
            {words.changes.mayDelete}
          </ActionButton>
        )}
        {phrase?.code === 'outside-workspace/paths' && (
          <Button size="sm" variant="outline" onClick={() => untick(phrase.params.paths)}>
            {words.changes.untick}
          </Button>
        )}
      </div>
    </div>
  )
}
