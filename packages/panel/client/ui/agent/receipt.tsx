import type { ReactNode } from 'react'
import type { Receipt } from '../../../src/protocol.ts'
import { Fact, Section } from '../parts.tsx'
import { useLanguage } from '../services.ts'

const lines = (texts: string[]): ReactNode => texts.map((text, index) => <code key={index}>{text}</code>)

export function ReceiptSection({ receipt }: { receipt: Receipt }) {
  const { words, format } = useLanguage()
  const {
    mergeCheck,
    models,
    usage,
    toolCalls,
    filesWritten,
    unseen,
    folder,
    mergesInto,
    workspaceChanged,
    lastCommands,
    denied,
    deniedCount,
  } = receipt
  return (
    <Section title={words.receipt.title} aside={<span className="quiet">{words.receipt.help}</span>}>
      <dl className="receipt">
        {mergeCheck && <Fact name={words.check.merge}>{words.check.merges[mergeCheck]}</Fact>}
        {models.length > 0 && (
          <>
            <Fact name={words.receipt.model}>{models.join(', ')}</Fact>
            <Fact name={words.agent.tokens}>
              {words.receipt.usage(
                format.whole(usage.input),
                format.whole(usage.output),
                format.whole(usage.cached),
              )}
            </Fact>
          </>
        )}
        <Fact name={words.receipt.toolCalls}>{format.whole(toolCalls)}</Fact>
        <Fact name={words.receipt.files}>
          {filesWritten.length > 0
            ? lines(filesWritten)
            : unseen.length > 0 && !folder
              ? undefined
              : words.receipt.none}
          {unseen.length > 0 && <span className="quiet">{unseen.map(words.reason).join('; ')}</span>}
        </Fact>
        {mergesInto && <Fact name={words.receipt.mergesInto}>{lines([mergesInto])}</Fact>}
        {workspaceChanged && (
          <Fact name={words.receipt.workspace}>
            {workspaceChanged === 'unknown' ? words.receipt.tooMany : lines(workspaceChanged.files)}
            {workspaceChanged !== 'unknown' && (
              <span className="quiet">{words.receipt.byAnyone(workspaceChanged.count)}</span>
            )}
          </Fact>
        )}
        {lastCommands.length > 0 && (
          <Fact name={words.receipt.commands}>
            {lines(lastCommands.map(({ command, exit }) => `${command} → ${exit}`))}
          </Fact>
        )}
        {deniedCount > 0 && <Fact name={words.receipt.denied(deniedCount)}>{lines(denied)}</Fact>}
      </dl>
    </Section>
  )
}
