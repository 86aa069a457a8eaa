import { preview } from '@dsh-muster/runtime/text'
import { useState, useSyncExternalStore } from 'react'
import { Button } from '../../host.ts'
import { DisclosureRow, type ToolCall } from '../../host/chat.tsx'
import { argsOf, describeCall } from '../../present/calls.ts'
import { Logo } from '../parts.tsx'
import { useLanguage, useServices } from '../services.ts'

/** More than the widest row shows. */
const LINE_CHARS = 300

/** A call of one of Muster's tools in the chat: one line, which opens to its input and output. */
export function ToolRow({ name, input, output, state, inspect }: ToolCall) {
  const words = useLanguage().words.calls
  const { live } = useServices()
  const [open, setOpen] = useState(false)
  const args = argsOf(input)
  const describe = () =>
    describeCall(name, args ?? {}, (id) => {
      const { agents, rooms } = live.state.get().snapshot
      return [agents, rooms].find((cards) => Object.hasOwn(cards, id))?.[id]?.name
    })
  // A chat can have many rows, so each is drawn again only when its own line changes.
  const subject = useSyncExternalStore(live.state.subscribe, () => describe().subject)
  const outcome = state === 'done' ? undefined : words.states[state]
  const line = [outcome, (state === 'failed' && output) || subject].filter(Boolean).join(' · ')

  return (
    <div className="muster-call" data-tool={name} data-state={state}>
      <DisclosureRow
        icon={<Logo size={14} />}
        title={words.titles[describe().title]}
        open={open}
        expandable={input !== '' || output !== undefined}
        expandOnRowClick
        keepContentWhenOpen
        onToggle={() => setOpen(!open)}
        collapsedContent={line && <span className="call-line">{preview(line, LINE_CHARS)}</span>}
      >
        {open && (
          <dl>
            <dt>{words.input}</dt>
            <dd>{`${name} ${args ? JSON.stringify(args, null, 2) : input}`}</dd>
            {output !== undefined && <dt>{words.output}</dt>}
            {output !== undefined && <dd>{output}</dd>}
          </dl>
        )}
        {inspect && (
          <Button size="sm" className="inspect" onClick={inspect}>
            {words.inspect}
          </Button>
        )}
      </DisclosureRow>
    </div>
  )
}
