import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { detach, warn } from '@dsh-muster/runtime'
import { messageOf } from '@dsh-muster/runtime/errors'
import { endTree, OWN_TREE } from '@dsh-muster/runtime/system'
import { oneLine } from '@dsh-muster/runtime/text'
import type { TeamSettings } from '../settings.ts'
import type { Externals } from '../team/externals.ts'
import { linesOf } from './framing.ts'
import type { Answerer } from './server.ts'

const MAX_LINE_CHARS = 1_048_576
/** A command that only notifies need not read its answers. Past this, they are dropped. */
const MAX_UNREAD_BYTES = 1_048_576
const KEPT_STDERR_CHARS = 16_000
const SHOWN_STDERR_CHARS = 300
const KILL_AFTER_MS = 2000

/** The end of what a command printed, less the indented lines of a stack trace, which would crowd out its cause. */
const lastWords = (stderr: string): string =>
  oneLine(stderr.replaceAll(/^[ \t].*/gm, '')).slice(-SHOWN_STDERR_CHARS)

/** Runs `inbound.command`, and carries what it reports into rooms. */
export class Bridge {
  /** A line for `/room list`, unless the bridge is off. */
  status: string | undefined
  readonly #externals: Externals
  readonly #inbound: TeamSettings['inbound']
  readonly #booted: Promise<void>
  #child: ChildProcessWithoutNullStreams | undefined
  #running: Promise<void> | undefined
  #stopped = false

  constructor(externals: Externals, { inbound }: TeamSettings, booted: Promise<void>) {
    this.#externals = externals
    this.#inbound = inbound
    this.#booted = booted
  }

  start(): void {
    const { enabled, command = '' } = this.#inbound
    const on = enabled && command.trim() !== ''
    if (enabled)
      this.status = on ? 'Inbound bridge: running' : 'Inbound bridge: off, as inbound.command is not set'
    detach('the inbound bridge', async () => {
      await this.#booted
      if (this.#stopped) return
      await Promise.all([this.sweep(), on && (this.#running = this.#run(command))])
    })
  }

  /** Fails the cards of bridges whose host has died. */
  sweep(): Promise<void> {
    return this.#externals.failCards(false)
  }

  async stop(): Promise<void> {
    this.#stopped = true
    this.#end()
    await this.#running?.catch(() => {})
  }

  async #run(command: string): Promise<void> {
    // Loaded here, since most hosts boot with no bridge.
    const { lineServer } = await import('./server.ts')
    if (this.#stopped) return
    const why = await this.#serve(command, lineServer(this.#externals, MAX_LINE_CHARS)).catch(
      (error: unknown) => `could not start: ${messageOf(error)}`,
    )
    try {
      await this.#externals.failCards(true)
    } finally {
      this.status = `Inbound bridge: dormant, as its command ${why}`
      if (!this.#stopped) warn(`the inbound bridge is dormant, as its command ${why}`)
    }
  }

  /** Resolves with how the command ended. */
  async #serve(command: string, answer: Answerer): Promise<string> {
    const child = (this.#child = spawn(command, { shell: true, ...OWN_TREE }))
    await once(child, 'spawn')
    const exited = new Promise((resolve) => child.once('close', resolve))
    // What it left running would hold its pipes open.
    child.once('exit', () => this.#end())
    let stderr = ''
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (stderr = (stderr + text).slice(-KEPT_STDERR_CHARS)))
    child.stdin.on('error', () => {})

    for await (const line of linesOf(child.stdout, MAX_LINE_CHARS)) {
      const response = await answer(line)
      if (response && child.stdin.writableLength < MAX_UNREAD_BYTES)
        child.stdin.write(`${JSON.stringify(response)}\n`)
      // A flood must leave the host time for its conversations.
      await new Promise(setImmediate)
    }
    await exited
    const ending = child.signalCode
      ? `was ended by ${child.signalCode}`
      : `exited with code ${child.exitCode}`
    const cause = lastWords(stderr)
    return cause ? `${ending}: ${cause}` : ending
  }

  /** Ends the command and whatever it started. */
  #end(): void {
    const child = this.#child
    this.#child = undefined
    if (child?.pid === undefined) return
    endTree(child, 'SIGTERM')
    const timer = setInterval(() => {
      endTree(child)
      // Something out of reach may hold the pipes for ever. What was reported until now is still read.
      if (child.stdout.readableLength === 0) for (const pipe of child.stdio) pipe?.destroy()
    }, KILL_AFTER_MS).unref()
    child.once('close', () => clearInterval(timer))
  }
}
