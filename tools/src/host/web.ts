import { isBefore } from '../dsh/releases.ts'
import type { Api, Ask } from './api/api.ts'
import { Connection } from './api/connection.ts'
import { earlyApi } from './api/early.ts'
import { remoteApi } from './api/remote.ts'
import { DshProcess, type Launch } from './process.ts'

interface Booted {
  process: DshProcess
  url: string
  connection: Connection
}

async function boot(launch: Launch, port: number | string): Promise<Booted> {
  const process = new DshProcess(launch, 'web', ['--no-open', '--port', String(port)])
  const url = await process.url()
  return { process, url, connection: await Connection.open(url) }
}

/** The web profile, driven over the API that its page uses. */
export class WebHost {
  readonly #launch: Launch
  #booted: Booted

  private constructor(launch: Launch, booted: Booted) {
    this.#launch = launch
    this.#booted = booted
  }

  static async boot(launch: Launch, port: number | string = 0): Promise<WebHost> {
    return new WebHost(launch, await boot(launch, port))
  }

  /** As the host printed it, with its token if it has one. */
  get url(): string {
    return this.#booted.url
  }

  get process(): DshProcess {
    return this.#booted.process
  }

  get connection(): Connection {
    return this.#booted.connection
  }

  get api(): Api {
    return isBefore('0.1.2') ? earlyApi(this.connection) : remoteApi(this.connection)
  }

  /** Ends the host if it still runs, and boots it again on the same home. */
  async restart(signal: NodeJS.Signals = 'SIGKILL', { port = 0 } = {}): Promise<void> {
    await this.process.kill(signal)
    this.#booted = await boot(this.#launch, port)
  }

  /** What the host asks a person from now on. The array grows until the host ends. */
  async asks(): Promise<Ask[]> {
    const asks: Ask[] = []
    await this.api.onAsk((ask) => asks.push(ask))
    return asks
  }
}
