import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { rgPath } from '@vscode/ripgrep'
import { execa } from 'execa'
import { z } from 'zod'
import { ScriptedModel } from '../model/model.ts'
import { tarballOf } from '../pack.ts'
import { OpenCode2Chat, OpenCodeChat } from './chat.ts'
import { type Major, OpenCodeServer } from './server.ts'

const OFF = [
  'AUTOUPDATE',
  'MODELS_FETCH',
  'DEFAULT_PLUGINS',
  'LSP_DOWNLOAD',
  'CLAUDE_CODE',
  'EXTERNAL_SKILLS',
  'FREE_MODELS',
]

/** A scratch home with the packed OpenCode plugin, a scripted model, and the servers that were started on them. */
export class OpenCodeRig implements AsyncDisposable {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'muster-opencode-')))
  readonly model: ScriptedModel
  readonly #major: Major
  readonly #servers: OpenCodeServer[] = []
  #server: OpenCodeServer | undefined

  private constructor(model: ScriptedModel, major: Major) {
    this.#major = major
    this.model = model
  }

  static async create(major: Major = 1): Promise<OpenCodeRig> {
    const rig = new OpenCodeRig(await ScriptedModel.start(), major)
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
    this.#server = await OpenCodeServer.boot(this.#major, this.dir, {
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
    const Created = z.object({ id: z.string() })
    const body = { title: 'Scripted', ...fields }
    if (this.#major === 1)
      return this.join(directory, Created.parse(await this.server.api(directory, 'POST /session', body)).id)
    const created = await this.server.api(directory, 'POST /api/session', {
      ...body,
      location: { directory },
    })
    return this.join(directory, z.object({ data: Created }).parse(created).data.id)
  }

  /** Takes both sides of a session that exists. */
  join(directory: string, id: string): OpenCodeChat {
    const chat = new (this.#major === 1 ? OpenCodeChat : OpenCode2Chat)(() => this.server, id, directory)
    this.model.cast(id, chat)
    return chat
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.kill()))
    await this.model[Symbol.asyncDispose]()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 })
  }
}
