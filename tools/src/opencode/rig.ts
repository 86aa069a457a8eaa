import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { rgPath } from '@vscode/ripgrep'
import { execa } from 'execa'
import { z } from 'zod'
import { ScriptedModel } from '../model/model.ts'
import { tarballOf } from '../pack.ts'
import { OpenCodeChat } from './chat.ts'
import { OpenCodeServer } from './server.ts'

const OFF = [
  'AUTOUPDATE',
  'MODELS_FETCH',
  'DEFAULT_PLUGINS',
  'LSP_DOWNLOAD',
  'CLAUDE_CODE',
  'EXTERNAL_SKILLS',
]

/** A scratch home with the packed OpenCode plugin, a scripted model, and the servers that were started on them. */
export class OpenCodeRig implements AsyncDisposable {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'muster-opencode-')))
  readonly model: ScriptedModel
  readonly #servers: OpenCodeServer[] = []
  #server: OpenCodeServer | undefined

  private constructor(model: ScriptedModel) {
    this.model = model
  }

  static async create(): Promise<OpenCodeRig> {
    const rig = new OpenCodeRig(await ScriptedModel.start())
    await execa('tar', ['-xzf', tarballOf('opencode-delegations'), '-C', rig.dir])
    // OpenCode downloads its plugin kit unless its config folder seems to hold it.
    const config = join(rig.dir, 'config/opencode')
    const packages = { '': { dependencies: { '@opencode-ai/plugin': '*' } } }
    mkdirSync(join(config, 'node_modules'), { recursive: true })
    writeFileSync(join(config, 'package-lock.json'), JSON.stringify({ packages }))
    await rig.switchServer()
    return rig
  }

  get server(): OpenCodeServer {
    if (!this.#server) throw new Error('OpenCode has not started')
    return this.#server
  }

  /** Where the plugin saves its results. */
  get results(): string {
    return join(this.dir, 'data/opencode/delegations')
  }

  /** Boots one more server on the same home; every chat talks to it from now on. */
  async switchServer(): Promise<void> {
    const provider = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: this.model.url, apiKey: 'scripted' },
      models: { main: {}, other: {} },
    }
    this.#server = await OpenCodeServer.boot(this.dir, {
      PATH: [dirname(rgPath), process.env.PATH].join(delimiter),
      HOME: this.dir,
      TMPDIR: this.dir,
      ...Object.fromEntries(
        ['config', 'data', 'cache', 'state'].map((name) => [
          `XDG_${name.toUpperCase()}_HOME`,
          join(this.dir, name),
        ]),
      ),
      ...Object.fromEntries(OFF.map((feature) => [`OPENCODE_DISABLE_${feature}`, '1'])),
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        share: 'disabled',
        snapshot: false,
        provider: { scripted: provider },
        enabled_providers: ['scripted'],
        model: 'scripted/main',
      }),
    })
    this.#servers.push(this.#server)
  }

  /** Makes a project folder whose opencode.json loads the plugin with `options`. */
  project(options: object = {}, config: object = {}): string {
    const directory = mkdtempSync(join(this.dir, 'project-'))
    const plugin = [[pathToFileURL(join(this.dir, 'package')).href, options]]
    writeFileSync(join(directory, 'opencode.json'), JSON.stringify({ plugin, ...config }))
    return directory
  }

  /** Opens a session. `fields` may give it a `parentID` or `permission` rules. */
  async chat(directory: string, fields: object = {}): Promise<OpenCodeChat> {
    const created = await this.server.api(directory, 'POST /session', { title: 'Scripted', ...fields })
    return this.join(directory, z.object({ id: z.string() }).parse(created).id)
  }

  /** Takes both sides of a session that exists. */
  join(directory: string, id: string): OpenCodeChat {
    const chat = new OpenCodeChat(() => this.server, id, directory)
    this.model.cast(id, chat)
    return chat
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.kill()))
    await this.model[Symbol.asyncDispose]()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 })
  }
}
