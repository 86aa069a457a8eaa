// What is used of OpenCode 2's plugin context. Its own types would bring a large library, and each answer is checked anyway.

type Call = (input?: object) => Promise<unknown>

interface ToolCall {
  sessionID: string
  agent: string
  messageID: string
  id: string
}

interface ToolInfo {
  name: string
  description: string
  input: object
  options: { codemode: boolean }
  execute: (input: unknown, call: ToolCall) => Promise<{ content: string }>
}

export interface Context {
  location: { directory: string }
  options: unknown
  agent: { list: Call }
  session: Record<
    'create' | 'get' | 'context' | 'switchAgent' | 'switchModel' | 'prompt' | 'synthetic' | 'interrupt',
    Call
  >
  permission: Record<'assert' | 'reply', Call>
  event: { subscribe: (options: { signal: AbortSignal }) => AsyncIterable<unknown> }
  tool: {
    transform: (edit: (editor: { add: (tool: ToolInfo) => void }) => void) => Promise<unknown>
    hook: (
      name: 'execute.before' | 'execute.after',
      hook: (call: ToolCall & { tool: string }) => Promise<void>,
    ) => Promise<unknown>
  }
}
