import { DisclosureRow } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ComponentType, useSyncExternalStore } from 'react'
import { type Source, store } from '../store.ts'
import { fill, type Scope } from './context.ts'

export { DisclosureRow }

export interface ToolCall {
  name: string
  /** JSON as the model wrote it, which may be unfinished or invalid. */
  input: string
  output?: string
  state: 'running' | 'done' | 'failed' | 'stopped'
  /** Shows the call among the host's own details. */
  inspect?: () => void
}

interface ToolProps {
  toolName: string
  inspect?: () => void
  block:
    | { argsRaw?: string }
    | {
        kind: string
        call?: { argsRaw: string } | null
        content: { text?: string }[]
        isError?: boolean
        error?: { code: string }
      }
}

function callOf({ toolName: name, block, inspect }: ToolProps): ToolCall {
  if (!('kind' in block)) return { name, inspect, input: block.argsRaw ?? '', state: 'running' }
  const { call, content, isError, error } = block
  return {
    name,
    inspect,
    input: call?.argsRaw ?? '',
    output: content.map(({ text }) => text).join('\n') || error?.code,
    state: error?.code === 'interrupted' ? 'stopped' : isError ? 'failed' : 'done',
  }
}

/** Shows the calls of these tools in the chat. Another plugin's own view of a tool of the same name comes first. */
export function addToolRows(ctx: Scope, tools: string[], Row: ComponentType<ToolCall>): void {
  const View = (props: ToolProps) => <Row {...callOf(props)} />
  for (const key of tools) fill(ctx, { name: 'tool.call.toolview', key, priority: 1 }, View)
}

export interface CommandAnswer {
  command: string
  text: string
  failed: boolean
  dismiss: () => void
}

export interface CommandEvents {
  on: (
    event: 'command/executed',
    listener: (conversation: string, command: string, result: { kind: string; text?: string }) => void,
  ) => void
}

/** A conversation has no chat until its first message, so the last answer to one of `commands` stands by its input. */
export function addEarlyAnswers(
  ctx: Scope & CommandEvents,
  conversations: Source<Record<string, { blank?: boolean }>>,
  commands: string[],
  Answer: ComponentType<CommandAnswer>,
): void {
  const answers = store<Record<string, CommandAnswer | undefined>>({})
  ctx.on('command/executed', (id, command, { kind, text }) => {
    const dismiss = (): void => answers.update({ [id]: undefined })
    if (!text || !commands.includes(command)) return dismiss()
    answers.update({ [id]: { command, text, failed: kind === 'error', dismiss } })
  })

  function View({ sessionId }: { sessionId: string }) {
    const answer = useSyncExternalStore(answers.subscribe, () => answers.get()[sessionId])
    const isNew = useSyncExternalStore(conversations.subscribe, () => conversations.get()[sessionId]?.blank)
    return answer && isNew ? <Answer {...answer} /> : null
  }
  fill(ctx, { name: 'conversation.input.dock', id: 'muster-answer', order: 0 }, View)
}
