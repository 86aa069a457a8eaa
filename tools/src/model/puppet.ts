import { until } from '../wait.ts'
import type { Actor } from './actor.ts'
import type { ScriptedModel } from './model.ts'
import { call, type Reply, say } from './replies.ts'
import { type ModelRequest, ownFolderIn } from './request.ts'

/** A child that waits in each model request until it is told what to do. */
export class Puppet {
  /** Put this in the child's task. */
  readonly cue = `Task ${crypto.randomUUID()}.`
  readonly actor: Actor
  #reply: ((reply: Reply) => void) | undefined

  constructor(model: ScriptedModel) {
    this.actor = model.script(this.cue, () => new Promise((resolve) => (this.#reply = resolve)))
  }

  get id(): string {
    return this.actor.requests[0]?.session ?? ''
  }

  /** The folder that its first prompt names as its own, if it is fenced. */
  get folder(): string {
    return ownFolderIn(this.actor.requests[0]?.news ?? '')
  }

  /** The request that it waits in. */
  async ready(): Promise<ModelRequest> {
    await until('the puppet to make a request', () => this.#reply)
    return this.actor.request(this.actor.requests.length)
  }

  /** Answers that request, and does not wait for the next. */
  async reply(reply: Reply): Promise<void> {
    await this.ready()
    this.#reply?.(reply)
    this.#reply = undefined
  }

  /** Drops the request that it waits in, whose host has died. */
  forget(): void {
    this.#reply = undefined
  }

  async call(name: string, args: object = {}): Promise<string> {
    await this.reply(call(name, args))
    return (await this.ready()).results.join('\n')
  }

  bash(command: string, args: object = {}): Promise<string> {
    return this.call('bash', { command, description: 'Run a command', ...args })
  }

  finish(text = 'Done.'): Promise<void> {
    return this.reply(say(text))
  }
}
