// The DSH process of a run. It reports on stdout, and stops in order when its stdin says so or closes.
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { parseJson } from '@dsh-muster/runtime/json'
import { endTree, OWN_TREE } from '@dsh-muster/runtime/system'
import { spawn } from '@dsh-muster/tools/command'
import { type Facts, MARK, type Message, NO_FACTS } from '../outcome/facts.ts'
import type { Cut } from '../outcome/verdict.ts'

/** DSH gives itself 5 seconds to shut down. */
const STOP_PATIENCE_MS = 12_000

/** One signal can arrive twice: a terminal sends it to `npm` too, which passes it on. */
const ECHO_MS = 1000

/** A row whose settings are bad stays off with the limits that they hold, and no one is there to see that. */
const ROW_IS_OFF = /^muster: (\S+ (?:stays off|failed to load).*)/
const HOST_ERROR = /^(?:\w*Error|dsh)\b/

export interface Launch {
  command: [file: string, ...args: string[]]
  cwd: string
  home: string
  onFacts: (facts: Facts) => void
  /** Whatever else the host prints. */
  onLine: (line: string) => void
}

export interface Ending {
  facts: Facts
  cut: Cut | undefined
}

export interface RunningHost {
  ended: Promise<Ending>
  /** The second call does not wait for it. */
  stop: (cut: Cut) => void
}

export function startHost({ command: [file, ...args], cwd, home, onFacts, onLine }: Launch): RunningHost {
  // In a group of its own, so that a terminal's Ctrl-C reaches it only through this process.
  const child = spawn(file, args, { cwd, ...OWN_TREE, env: { ...process.env, DSH_HOME: home } })
  const { promise: ended, resolve } = Promise.withResolvers<Ending>()
  let lastError: string | undefined
  let facts: Facts | undefined
  let cut: Cut | undefined
  let stoppedAt = -Infinity
  let hasBegun = false
  let hasEnded = false
  let killer: NodeJS.Timeout | undefined

  const kill = (): void => endTree(child)

  function stop(why: Cut): void {
    if (child.exitCode !== null || child.signalCode !== null) return void (cut ??= why)
    if (performance.now() - stoppedAt < ECHO_MS) return
    if (cut) return kill()
    cut = why
    stoppedAt = performance.now()
    child.stdin.write('stop\n')
    killer ??= setTimeout(kill, STOP_PATIENCE_MS)
  }

  function take(message: Message): void {
    hasBegun ||= message.type === 'progress'
    if (message.type === 'ended' || message.type === 'refused') killer ??= setTimeout(kill, STOP_PATIENCE_MS)
    if (message.type === 'refused') cut ??= { by: hasBegun ? 'crash' : 'setup', text: message.text }
    else onFacts((facts = message.facts))
    // A signal or a timeout that came as the work ended has cut nothing off.
    hasEnded ||= message.type === 'ended' && cut?.by !== 'setup'
  }

  function read(line: string): void {
    const [text = '', json] = line.split(MARK)
    const fault = ROW_IS_OFF.exec(text)?.[1]
    if (fault && !cut) stop({ by: 'setup', text: fault })
    else if (text.trim() !== '') onLine(text)
    if (HOST_ERROR.test(text)) lastError = text
    // A host that is killed can leave half a line.
    const message = json && parseJson(json)
    if (message) take(message as Message)
  }

  function finish(how: string): void {
    clearTimeout(killer)
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
    const text = `DSH ${how} ${hasBegun ? 'before the run did' : 'before the run began'}${lastError ? `: ${lastError}` : ''}`
    resolve({
      facts: facts ?? NO_FACTS,
      cut: hasEnded ? undefined : (cut ?? { by: hasBegun ? 'crash' : 'setup', text }),
    })
  }

  const follow = (input: Readable) => createInterface({ input }).on('line', read)
  follow(child.stdout)
  follow(child.stderr)
  child.stdin.on('error', () => {})
  child.on('error', ({ message }) => finish(`could not be started (${message})`))
  child.on('exit', (code, signal) => {
    const how = signal ? `was killed by ${signal}` : `exited with ${code}`
    // A command that it has left behind may hold its output open.
    const timer = setTimeout(() => finish(how), 1000)
    child.on('close', () => {
      clearTimeout(timer)
      finish(how)
    })
  })

  return { ended, stop }
}
