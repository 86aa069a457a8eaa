// What `muster run` does in place of a page: it opens a root with a preset, and answers for the absent person.
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, installModelSelection, type ModelSelection } from '@deepseek-ai/dsh-agent'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import { NEVER } from '../never.ts'
import { listOf, quoted } from '../text.ts'
import { questionsIn } from './calls.ts'
import { optional } from './context.ts'
import { toTurnEnd, type TurnEnd } from './events.ts'
import { isMissingLog, ownEvents, storedEvents } from './logs.ts'
import { resultWith, textOf } from './messages.ts'
import { findPresets } from './presets/names.ts'
import { RUN_SERVICE } from './process.ts'
import type { Sessions } from './sessions.ts'
import type {} from '@deepseek-ai/dsh-commands'

interface Presets {
  mount: (ctx: Context, id: string) => Promise<unknown>
}

interface Goal {
  id: string
  revision: number
  objective: string
  phase: 'active' | 'paused' | 'blocked' | 'complete'
}

interface Goals {
  get: (agent: Agent) => Goal | undefined
  resume: (agent: Agent, goal: Pick<Goal, 'id' | 'revision'>) => unknown
}

/** A conversation's last turn that had anything to read. */
export interface LastTurn {
  /** Undefined if it has not ended, or the host went down in it. */
  end: TurnEnd | undefined
  /** Of its last reply. */
  text: string
}

export interface Unanswered {
  by: string
  kind: 'approval' | 'question'
  text: string
}

/** DSH gives itself 5 seconds to shut down. */
const EXIT_PATIENCE_MS = 6000

function lastTurnIn(events: readonly SessionEvent[]): LastTurn | undefined {
  let last: LastTurn | undefined
  let current: LastTurn | undefined
  for (const event of events) {
    if (event.type === 'turn/start') current = { end: undefined, text: '' }
    if (!current) continue
    if (event.type === 'user/message' || event.type === 'step/start') last = current
    else if (event.type === 'assistant/message') current.text = textOf(event.data.message.content)
    else if (event.type === 'turn/end') {
      current.end = toTurnEnd(event.data.reason)
      current = undefined
    }
  }
  return last
}

/** Tells the runtime that this host works on one conversation. Call it while the row loads. */
export function declareRun(ctx: Context, root: string): void {
  ctx.provide(RUN_SERVICE, { root })
}

/** Shuts the host down in order. */
export function exitHost(ctx: Context, code: number): void {
  optional<(code: number) => void>(ctx, 'appExit')?.(code)
  // The host then waits for the process to run out of work, and a plugin's open socket would keep it for ever.
  setTimeout(() => process.exit(code), EXIT_PATIENCE_MS).unref()
}

/** Denies every approval and answers every question with `answer`. */
export function answerForNoOne(ctx: Context, answer: string, note: (asked: Unanswered) => void): void {
  // The host refuses most children's approvals before any listener is asked, but logs them all.
  ctx.on('session/event', ({ id }, event) => {
    if (event.type !== 'approval/asked') return
    const { toolName, reason } = event.data
    note({ by: id, kind: 'approval', text: reason ? `${toolName}: ${reason}` : toolName })
  })
  ctx.on('approval/request', () => Promise.resolve('rejected'), { prepend: true })
  ctx.on(
    'tools/execute',
    async ({ agent, name, arguments: args }, next) => {
      const questions = name === 'ask_user_question' && questionsIn(args)
      if (!agent || !questions) return next()
      for (const { question } of questions) note({ by: agent.id, kind: 'question', text: question })
      return resultWith({ answers: questions.map(({ id }) => ({ id, selected: [], custom: answer })) })
    },
    { prepend: true },
  )
}

/** The root conversation of a scripted run. */
export class ScriptedRoot {
  readonly #ctx: Context
  readonly #sessions: Sessions
  readonly #id: SessionId

  constructor(ctx: Context, sessions: Sessions, id: string) {
    this.#ctx = ctx
    this.#sessions = sessions
    this.#id = id as SessionId
  }

  /** The id of the preset that a person has named. */
  async findPreset(name: string): Promise<string> {
    const found = await findPresets(this.#ctx, [name])
    if (!found) throw new Error('This DSH has no presets in a profile without a page.')
    const [id] = found.ids
    if (id === undefined)
      throw new Error(`There is no preset ${quoted(name)}. Choose one of ${listOf(found.known, 20)}.`)
    return id
  }

  /** What its log on disk holds. Undefined if there is none. */
  async stored(): Promise<{ lastTurn: LastTurn | undefined } | undefined> {
    try {
      return { lastTurn: lastTurnIn(await storedEvents(this.#ctx, this.#id)) }
    } catch (error) {
      if (isMissingLog(error)) return undefined
      throw error
    }
  }

  get lastTurn(): LastTurn | undefined {
    const agent = this.#sessions.agent(this.#id)
    return agent && lastTurnIn(ownEvents(agent.session))
  }

  /** The goal that it has set itself with the host's tools, unless that is complete. */
  get openGoal(): Goal | undefined {
    const agent = this.#sessions.agent(this.#id)
    const goal = agent && optional<Goals>(this.#ctx, 'goals')?.get(agent)
    return goal?.phase === 'complete' ? undefined : goal
  }

  /** The host starts no more rounds of a goal once it has loaded the conversation anew. */
  resumeGoal({ id, revision }: Goal): void {
    optional<Goals>(this.#ctx, 'goals')?.resume(this.#sessions.require(this.#id), { id, revision })
  }

  /** Loads it on the person's default model. */
  async open(preset: string, cwd: string, hasLog: boolean): Promise<void> {
    const ctx = this.#ctx
    const defaults = optional<{ currentSelection: () => ModelSelection }>(ctx, 'agentDefaultModel')
    if (!defaults) throw new Error('This DSH has no default model.')
    const current = defaults.currentSelection()
    const agentOptions = { provider: current.provider, model: current.model }
    const setup = async (own: Context): Promise<void> => {
      installModelSelection(own, { current, assembled: undefined })
      await optional<Presets>(ctx, 'agentPresets')?.mount(own, preset)
    }
    const meta = { cwd, agentPreset: preset }
    if (hasLog) await ctx.agents.resume({ resumeSessionId: this.#id, agentOptions, setup })
    else await ctx.agents.create({ sessionId: this.#id, meta, agentOptions, setup })
  }

  /** Runs a slash command as a person would. It rejects with the command's refusal. */
  async command(line: string): Promise<void> {
    const done = await this.#ctx.get('commands')?.execute(this.#sessions.require(this.#id), line, [], NEVER)
    if (!done) throw new Error(`The command ${line.split(' ', 1).join()} is switched off in this profile.`)
    if (done.result.kind === 'error') throw new Error(done.result.text)
  }
}
