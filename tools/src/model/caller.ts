import { until } from '../wait.ts'
import { Actor } from './actor.ts'
import { play, type ToolCall } from './replies.ts'

/** An actor that can also be prompted as by a person, and so be made to call a tool. */
export abstract class Caller extends Actor {
  abstract prompt(text: string): Promise<void>

  /** Has the model call one tool, and returns the result as the model saw it. */
  async call(name: string, args: object = {}): Promise<string> {
    const [result = ''] = await this.callAll([{ name, args }])
    return result
  }

  /** As `call`, for a tool that must succeed and answers in JSON. */
  async json(name: string, args: object = {}): Promise<unknown> {
    const result = await this.call(name, args)
    if (!result.startsWith('{')) throw new Error(`${name} answered: ${result}`)
    return JSON.parse(result)
  }

  /** Has the model make several calls in one reply. */
  async callAll(calls: ToolCall[]): Promise<string[]> {
    const cue = `Request ${this.requests.length + 1} from the person.`
    const { otherwise } = this
    let called = false
    let results: string[] | undefined
    // Mail may wake the chat first, so the calls wait for their own prompt.
    this.otherwise = (request) => {
      if (called) results ??= request.results
      else if ((called = request.text.includes(cue))) return { calls }
      return play(otherwise, request)
    }
    try {
      await this.prompt(cue)
      return await until(`the result of ${calls[0]?.name}`, () => results)
    } finally {
      this.otherwise = otherwise
    }
  }
}
