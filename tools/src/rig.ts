import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildOnce } from './cache.ts'
import { currentDsh } from './dsh/releases.ts'
import { Chat } from './host/chat.ts'
import { Home, type Profile, type Rows } from './host/home.ts'
import { installMuster, MusterProcess } from './host/muster.ts'
import { DshProcess, type Launch, scriptedEnv } from './host/process.ts'
import { WebHost } from './host/web.ts'
import { ScriptedModel } from './model/model.ts'
import { DIST, tarballOf } from './pack.ts'

export interface RigOptions {
  /** Muster packages by short name, installed from their tarballs in this order. */
  packages: string[]
  rows?: Rows
  /** Raw entries for the profile's patch file. */
  patch?: object[]
  env?: Record<string, string>
  /** Where the rig's folder is made. The host lets any agent write among the temporary files, which can hide a fault. */
  under?: string
}

interface MusterOptions {
  cwd?: string
  input?: string | Uint8Array
  env?: Launch['env']
}

/** A scratch DSH home with Muster installed, a scripted model, and the hosts that were started on them. */
export class Rig implements AsyncDisposable {
  readonly dir: string
  readonly home: Home
  readonly model: ScriptedModel
  readonly #options: RigOptions
  readonly #hosts: { process: Pick<DshProcess, 'kill'> }[] = []
  #muster: Promise<string> | undefined
  #web: Promise<WebHost> | undefined

  private constructor(model: ScriptedModel, options: RigOptions) {
    this.dir = realpathSync(mkdtempSync(join(options.under ?? tmpdir(), 'muster-')))
    this.home = new Home(join(this.dir, 'home'), currentDsh().bin)
    this.model = model
    this.#options = options
  }

  static async create(options: RigOptions): Promise<Rig> {
    return new Rig(await ScriptedModel.start(), options)
  }

  /** The rig's web host, booted on first use. */
  web(): Promise<WebHost> {
    return (this.#web ??= this.anotherWeb())
  }

  /** Boots one more web host on the same home. */
  async anotherWeb(overrides: Partial<Launch> = {}): Promise<WebHost> {
    await this.install('web')
    const host = await WebHost.boot({ ...this.#launch(this.dir), ...overrides })
    this.#hosts.push(host)
    return host
  }

  /** Opens a conversation, by default in a new, empty workspace. */
  async chat(options: { preset?: string; workspace?: string; host?: WebHost } = {}): Promise<Chat> {
    const { preset, workspace = this.workspace(), host = await this.web() } = options
    const chat = await Chat.open(host, workspace, preset)
    this.model.cast(chat.id, chat)
    return chat
  }

  /** Starts a host that a client drives over its standard streams. */
  async serve(profile: 'sdk' | 'acp', workspace: string): Promise<DshProcess> {
    await this.install(profile)
    const process = new DshProcess({ ...this.#launch(workspace), stdin: 'pipe' }, profile)
    this.#hosts.push({ process })
    return process
  }

  /** Starts a headless run; await its `exited`. */
  async headless(task: string, workspace = this.workspace()): Promise<DshProcess> {
    await this.install('headless')
    const process = new DshProcess(this.#launch(workspace), 'headless', [task])
    this.#hosts.push({ process })
    return process
  }

  /** Starts the `muster` command, installed from its tarball into the rig's folder; await its `exited`. */
  async muster(args: string[], { cwd = this.dir, input, env }: MusterOptions = {}): Promise<MusterProcess> {
    const bin = await (this.#muster ??= installMuster(join(this.dir, 'cli'), tarballOf('cli')))
    const launch = this.#launch(cwd)
    const process = new MusterProcess(bin, args, { ...launch, env: { ...launch.env, ...env } }, input)
    this.#hosts.push({ process })
    return process
  }

  workspace(): string {
    return mkdtempSync(join(this.dir, 'workspace-'))
  }

  /** Writes a plugin of the test's own, and returns the patch entry that loads it. */
  plugin(id: string, source: string, config?: object): object {
    const name = join(this.dir, `${id}.mjs`)
    writeFileSync(name, source)
    return { insert: [{ id, name, config }] }
  }

  /** Makes the profile exist. Starting a host does this too. */
  async install(profile: Profile): Promise<void> {
    if (existsSync(this.home.profileDir(profile))) return
    const { packages, rows = {}, patch } = this.#options
    cpSync(await installedProfile(profile, packages), this.home.profileDir(profile), { recursive: true })
    this.home.configure(profile, rows, patch)
  }

  #launch(cwd: string): Launch {
    // A host never removes its temporary folders. The workspaces stay inside its temp folder, the fence's hardest case.
    const env = { ...scriptedEnv(this.model.url), TMPDIR: this.dir, ...this.#options.env }
    return { home: this.home, cwd, env, mends: currentDsh().mends }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#hosts.map(({ process }) => process.kill()))
    await this.model[Symbol.asyncDispose]()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Runs `dsh plugin add` once per set of packages. The result lies in dist/, so packing again discards it. */
async function installedProfile(profile: Profile, packages: string[]): Promise<string> {
  const installed = join(DIST, '.installed', currentDsh().version, [profile, ...packages].join('+'))
  await buildOnce(installed, async (scratch) => {
    const home = new Home(scratch, currentDsh().bin)
    await home.install(profile, packages.map(tarballOf))
    return home.profileDir(profile)
  })
  return installed
}
