import { join } from 'node:path'
import { Chat } from '../host/chat.ts'
import type { Home, Profile } from '../host/home.ts'
import type { WebHost } from '../host/web.ts'
import type { ScriptedModel } from '../model/model.ts'
import { bash, call, say } from '../model/replies.ts'
import type { Scene } from './scene.ts'
import { agents } from './scenes/agents.ts'
import { delegations } from './scenes/delegations.ts'
import { buildSite, debatePricing } from './scenes/group-work.ts'
import { planner } from './scenes/planner.ts'
import { rooms } from './scenes/rooms.ts'

/** The page opens on the last. */
const SCENES: Scene[] = [rooms, debatePricing, buildSite, delegations, planner, agents]

/** Left at its default, the guard would fence the agents of every preset. Root Planner brings its own. */
const ROWS = { 'workspace-guard': { presets: [] } }

/** With `landingFile`, the page opens on the conversation whose id is in that file. */
export function configureDemo(home: Home, profile: Profile, landingFile?: string): void {
  // DSH 0.1.5 fails every request if a plugin's package has no version, so tools/package.json has one.
  const landing = {
    id: 'demo-landing',
    name: join(import.meta.dirname, 'landing.ts'),
    config: { file: landingFile },
  }
  home.configure(profile, ROWS, landingFile ? [{ insert: [landing] }] : [])
}

const NO_SCRIPT = say(
  'This is the scripted model, and it has no script for that. Set DEEPSEEK_API_KEY and run `npm start` again to use the real one.',
)

/** Starts every scene. `opened` gives the last one's conversation, and `ended` resolves when all agents have ended. */
export function playDemo(
  host: WebHost,
  model: ScriptedModel,
  workspace: string,
): { opened: Promise<Chat | undefined>; ended: Promise<unknown> } {
  model.otherwise = NO_SCRIPT
  const chats: Chat[] = []
  const titles = new Map<string, string>()
  model.title = ({ session }) => say(titles.get(session) ?? 'Scripted conversation')
  let opened: Promise<Chat | undefined> = Promise.resolve(undefined)
  const chat = (title: string, preset?: string): Promise<Chat> => {
    const next = opened.then(async () => {
      const made = await Chat.open(host, workspace, preset)
      titles.set(made.id, title)
      model.cast(made.id, made)
      chats.push(made)
      return made
    })
    opened = next
    return next
  }
  const ended = Promise.all(SCENES.map((scene) => scene({ model, workspace, chat }))).then(() => {
    for (const each of chats) each.otherwise = NO_SCRIPT
  })
  return { opened, ended }
}

/** Whatever the task, the scripted root has an agent run the project's tests. */
export function scriptHeadless(model: ScriptedModel): void {
  const task = 'Run the tests of the scratch project.'
  model.script(task, [
    bash('node --test'),
    ({ results }) =>
      say(
        `The tests ran: ${results
          .join()
          .match(/(pass|fail) \d+/g)
          ?.join(', ')}.`,
      ),
  ])
  model.otherwise = ({ text, results }) => {
    const answer = /Answer:\n(.*)/.exec(text)?.[1]
    if (answer)
      return say(
        `The scripted model cannot read your task, so it had a background agent run the tests. ${answer}`,
      )
    return results.length > 0
      ? say('Waiting for the agent.')
      : call('background_agent', { label: 'tester', task })
  }
}
