import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { DshProcess, Home, scriptedEnv, ScriptedModel } from '@dsh-muster/tools/scripted'
import manifest from '../../package.json' with { type: 'json' }
import type { Findings } from '../findings.ts'
import { error, InputError, messageOf } from '../problem.ts'
import { type Attempt, TRIALS } from './trials.ts'

const DETAIL_CHARS = 1500

/** The trials write files and call tools directly, whatever the user's shell asks of DSH. */
const STOCK_MODES = { DSH_PERMISSION_MODE: undefined, DSH_TOOLS_MODE: undefined }

export interface DoctorOptions {
  dsh: string
  /** A folder of Muster's tarballs. Without it, the package comes from npm. */
  packages?: string
}

function packageSpec(folder: string | undefined): string {
  if (folder === undefined) return `@dsh-muster/background-agents@${manifest.version}`
  const tarball = resolve(folder, `dsh-muster-background-agents-${manifest.version}.tgz`)
  if (!existsSync(tarball)) throw new InputError('unreadable', `${tarball} does not exist`)
  return tarball
}

/** Tries Muster on the user's own `dsh`, in a scratch home and against a scripted model. */
export async function doctor({ dsh, packages }: DoctorOptions): Promise<Findings> {
  const spec = packageSpec(packages)
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'muster-doctor-')))
  const workspace = join(dir, 'workspace')
  const hosts: DshProcess[] = []
  const trials: { name: string; works: boolean; detail?: string }[] = []
  const attempt: Attempt = async (name, trial) => {
    try {
      await trial()
      trials.push({ name, works: true })
      return true
    } catch (cause) {
      const detail = `${messageOf(cause)} ${hosts.at(-1)?.stderr ?? ''}`.trim().slice(0, DETAIL_CHARS)
      trials.push({ name, works: false, detail })
      return false
    }
  }
  const endHosts = (): Promise<unknown> => Promise.all(hosts.splice(0).map((host) => host.kill()))

  try {
    await using model = await ScriptedModel.start()
    const home = new Home(join(dir, 'home'), dsh)
    const version = await home.run('--version').catch((cause: unknown) => {
      throw new InputError('unreadable', `it does not run. Name the command with --dsh. ${messageOf(cause)}`)
    })
    mkdirSync(workspace)
    const launch = (profile: string, ...args: string[]): DshProcess => {
      // A host leaves its temporary folders behind. A workspace among them is also the fence's hardest case.
      const env = { ...scriptedEnv(model.url), ...STOCK_MODES, TMPDIR: dir }
      const host = new DshProcess({ home, cwd: workspace, env }, profile, args)
      hosts.push(host)
      return host
    }
    const installed = await attempt('install the package', async () => {
      for (const profile of ['headless', 'web'] as const) await home.install(profile, [spec])
    })
    for (const run of installed ? TRIALS : [])
      await run({ home, model, workspace, launch }, attempt).finally(endHosts)

    const rows = trials.map(({ name, works }) => [name, works ? 'works' : 'FAILS'])
    return {
      tables: [
        { title: `Muster ${manifest.version} on DSH ${version.trim()}`, columns: ['Trial', 'Result'], rows },
      ],
      problems: trials.flatMap(({ name, works, detail }) =>
        works ? [] : [error('does-not-work', `${name}: ${detail}`)],
      ),
      json: { dsh: version.trim(), trials },
    }
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 })
  }
}
