import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { renameSync } from '@dsh-muster/runtime/system'
import { type DshProcess, type Home, Puppet, type ScriptedModel } from '@dsh-muster/tools/scripted'

export interface Bench {
  home: Home
  model: ScriptedModel
  workspace: string
  launch: (profile: string, ...args: string[]) => DshProcess
}

/** Runs one trial and notes how it went. Returns whether it held. */
export type Attempt = (name: string, trial: () => Promise<void>) => Promise<boolean>

function demand(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise)
}

async function startAgent(root: Puppet, agent: Puppet, label: string, extra: object = {}): Promise<void> {
  const result = await root.call('background_agent', { label, task: agent.cue, ...extra })
  demand(result.startsWith('{'), result)
  await agent.ready()
}

/** Has the root end its turns until it has been told `text`. */
async function awaitNews(root: Puppet, text: string): Promise<void> {
  while (!(await root.ready()).text.includes(text)) await root.finish('Waiting.')
}

async function steering({ model, launch }: Bench, attempt: Attempt): Promise<void> {
  const [root, agent] = [new Puppet(model), new Puppet(model)]
  launch('headless', root.cue)
  const send = (message: string): Promise<string> => root.call('bg_message', { agent_id: 'agent', message })
  if (
    !(await attempt('start an agent', () =>
      startAgent(root, agent, 'agent', { tool_filter: { deny: ['write'] } }),
    ))
  )
    return
  await attempt('steer it at its next step', async () => {
    const sent = await send('Turn left.')
    await agent.call('glob', { pattern: '*.none' })
    demand((await agent.ready()).news.includes('Turn left.'), `its next request lacks the message. ${sent}`)
  })
  await attempt('keep a masked tool from it', async () => {
    demand(!(await agent.ready()).tools.includes('write'), 'it is offered the tool')
    const result = await agent.call('write', { file_path: 'masked.txt', content: 'x' })
    demand(result.startsWith('Error'), `the call ran: ${result}`)
  })
  const ended = await attempt('tell its parent how it ended', async () => {
    await agent.finish('First answer.')
    await awaitNews(root, 'First answer.')
    demand((await root.ready()).text.includes('status="done"'), 'the notice does not say done')
  })
  if (!ended) return
  await attempt('continue it after it ended', async () => {
    await send('Once more.')
    const { text } = await agent.ready()
    demand(
      text.includes('First answer.') && text.includes('Once more.'),
      'it lacks its history or the message',
    )
  })
}

async function fencing({ model, launch, workspace }: Bench, attempt: Attempt): Promise<void> {
  const [root, worker] = [new Puppet(model), new Puppet(model)]
  launch('headless', root.cue)
  if (
    !(await attempt('start a fenced agent', () => startAgent(root, worker, 'worker', { workspace: 'own' })))
  )
    return
  const confines = (name: string, write: (path: string) => Promise<string>) => async (): Promise<void> => {
    const [inside, outside] = [join(worker.folder, name), join(workspace, name)]
    await write(outside)
    demand(!existsSync(outside), 'it wrote outside its folder')
    const result = await write(inside)
    demand(existsSync(inside), `it cannot write in its own folder: ${result}`)
  }
  const shell = (await worker.ready()).tools.includes('pwsh') ? 'pwsh' : 'bash'
  const quoted = (path: string): string => `'${path.replaceAll("'", shell === 'bash' ? "'\\''" : "''")}'`
  await attempt(
    'fence its file tools',
    confines('by-tool', (file_path) => worker.call('write', { file_path, content: 'x' })),
  )
  await attempt(
    'fence its shell',
    confines('by-shell', (path) =>
      worker.call(shell, { command: `echo x > ${quoted(path)}`, description: 'Write a file' }),
    ),
  )
}

/**
 * Only a web host resumes agents, and the API that would start one there differs by release.
 * So one profile name is first a headless run, which starts the agent, and then a web host.
 */
async function recovering({ home, model, launch }: Bench, attempt: Attempt): Promise<void> {
  const [root, agent] = [new Puppet(model), new Puppet(model)]
  const profile = join(home.dir, 'profiles/doctor')
  await attempt('resume it after kill -9', async () => {
    renameSync(home.profileDir('headless'), profile)
    const run = launch('doctor', root.cue)
    await startAgent(root, agent, 'agent')
    await run.kill()
    for (const each of [root, agent]) each.forget()
    renameSync(profile, home.profileDir('headless'))
    renameSync(home.profileDir('web'), profile)
    launch('doctor', '--no-open', '--port', '0')
    demand((await agent.ready()).news.includes('host went down'), 'it was not told of the restart')
    await agent.finish('Back again.')
    await awaitNews(root, 'Back again.')
  })
}

export const TRIALS = [steering, fencing, recovering]
