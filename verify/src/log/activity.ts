import { parseJson } from '@dsh-muster/runtime/json'
import { CallLog, excerpt, type Result } from './calls.ts'
import { type LogEvent, noUsage, textOf, type Usage } from './events.ts'
import { lettersIn } from './mail.ts'
import type { OfferedTool } from './tools.ts'
import { Traces } from './traces.ts'

/** The model and tools of a request. `tools` is undefined when the log does not hold their schemas. */
export interface Request {
  model: string | undefined
  tools: OfferedTool[] | undefined
}

export interface Turn {
  start: number
  end: number
}

const FOLDER_SENTENCE = /Your own folder is ("(?:[^"\\\n]|\\.){1,4096}")\./g
const MEMBER_SENTENCE = /^You are (\S+) in the room "/

/** What one agent did itself. A fork's inherited events never count towards it. */
export class Activity {
  readonly usage = noUsage()
  readonly calls: CallLog
  readonly traces = new Traces()
  readonly turns: Turn[] = []
  readonly models = new Set<string>()
  /** Every tool that it was offered at some time. */
  readonly tools = new Map<string, OfferedTool>()
  readonly children = new Set<string>()
  schemas: 'no-request' | 'logged' | 'missing' = 'no-request'
  label: string | undefined
  title: string | undefined
  /** The name in a room that its first prompt gave it. Its label differs if that was taken. */
  memberName: string | undefined
  /** The folder that its first prompt gave it. */
  folder: string | undefined
  /** The host's word for how its last turn ended, or `unfinished` or `not-started`. */
  ended = 'not-started'
  endReason: string | undefined
  /** When its last turn with a model request began. */
  workedAt = 0
  #replied = false
  #worked = false
  #endedBefore = this.ended
  #lastRequest: Request | undefined
  #openTurn: Turn | undefined

  constructor(keepWrites: boolean) {
    this.calls = new CallLog(keepWrites)
  }

  /** `request` is the one in force, which a fork may have inherited. */
  add({ type, data }: LogEvent, time: number | undefined, request: Request | undefined): void {
    if (type === 'turn/start') this.#openTurn = undefined
    // After a crash the host closes the turn when it next loads the log, perhaps days later.
    const repaired = type === 'turn/end' && data.reason.kind === 'interrupted'
    if (this.#openTurn && time !== undefined && !repaired) {
      this.#openTurn.end = Math.max(this.#openTurn.end, time)
    }
    const at = time ?? 0
    switch (type) {
      case 'session/title':
        this.title = excerpt(data.title) || this.title
        break
      case 'subagent/descriptor':
        this.label ??= data.label
        break
      case 'subagent/catalog':
        this.children.add(data.childId)
        break
      case 'turn/start':
        this.#startTurn(time)
        break
      case 'turn/end':
        this.#endTurn(data.reason.kind, data.reason.error?.message ?? data.reason.reason?.kind)
        break
      case 'user/message':
        if (!this.#replied) this.#readPrompt(textOf(data.content))
        for (const letter of lettersIn(data, at)) this.traces.letter(letter)
        break
      case 'request/header':
        this.#requested(request)
        break
      case 'assistant/message':
        this.#replied = true
        this.#requested(request)
        this.#spend(data.usage)
        break
      case 'compaction/summary':
        this.#spend(data.usage)
        break
      case 'tool/call':
        this.calls.call(data.callId, data.name, data.arguments, at)
        break
      case 'tool/result': {
        const { message } = data
        const [block] = message.content
        this.#result(message.toolCallId ?? block?.toolCallId ?? message.source?.callId ?? '', at, {
          text: textOf(block?.content ?? message.content),
          isError: message.isError ?? block?.isError ?? data.error !== undefined,
          code: data.error?.code,
        })
        break
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        this.calls.call(data.subCallId, data.name, data.arguments, at)
        this.#result(data.subCallId, at, { text: textOf(data.content), isError: data.isError })
        break
      case 'approval/asked':
        this.calls.asked(data.id, data.callId)
        break
      case 'approval/decided':
        this.calls.decided(data.id, data.outcome)
        break
      default:
    }
  }

  #result(callId: string, at: number, result: Result): void {
    const call = this.calls.result(callId, result)
    if (call) this.traces.call(call, at)
  }

  #startTurn(time: number | undefined): void {
    if (time !== undefined) this.turns.push((this.#openTurn = { start: time, end: time }))
    this.#endedBefore = this.ended
    this.ended = 'unfinished'
    this.#worked = false
  }

  #endTurn(kind: string, reason: string | undefined): void {
    this.#openTurn = undefined
    // A wake with nothing to deliver completes with no request. It must not hide an earlier failure.
    if (kind === 'completed' && !this.#worked && this.#endedBefore !== 'not-started') {
      this.ended = this.#endedBefore
      return
    }
    this.ended = kind
    this.endReason = reason && excerpt(reason)
  }

  #requested(request: Request | undefined): void {
    this.#worked = true
    this.workedAt = this.#openTurn?.start ?? this.workedAt
    if (request && request === this.#lastRequest) return
    this.#lastRequest = request
    if (request?.model) this.models.add(request.model)
    if (this.schemas !== 'missing') this.schemas = request?.tools ? 'logged' : 'missing'
    for (const tool of request?.tools ?? []) {
      if (!this.tools.get(tool.name)?.background) this.tools.set(tool.name, tool)
    }
  }

  #spend(usage: Usage | null | undefined): void {
    if (!usage) return
    this.usage.inputTokens += usage.inputTokens
    this.usage.outputTokens += usage.outputTokens
    this.usage.cacheReadTokens += usage.cacheReadTokens
    this.usage.cacheWriteTokens += usage.cacheWriteTokens
  }

  #readPrompt(text: string): void {
    this.memberName ??= MEMBER_SENTENCE.exec(text)?.[1]
    for (const [, quoted = ''] of text.matchAll(FOLDER_SENTENCE)) {
      const folder = parseJson(quoted)
      if (typeof folder === 'string' && /[/\\](_agents|muster[/\\]work[/\\][^/\\]+)[/\\][^./\\]/.test(folder))
        this.folder = folder
    }
  }
}
