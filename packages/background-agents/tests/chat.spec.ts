import { chromiumPath, launchChromium, NO_CHROMIUM, visit } from '@dsh-muster/tools/browser'
import { hang, isBefore, latch, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, onTestFinished, test } from 'vitest'
import { hearsEnd, look, start } from './helpers.ts'

const rig = await sharedRig({ packages: ['background-agents', 'team-rooms'] })
const SHOWN_BY_HOST = 'before 0.1.7 the page gives each notice a row itself'

/** The first lines of Muster's rows in a conversation. */
const rows = async (chat, id = chat.id) =>
  (await chat.history(id))
    .filter(({ type, data }) => type === 'command/done' && data.commandId.startsWith('muster'))
    .map(({ data }) => data.text)

test('the page shows an ending, a failure, a brake, a stop and a post, with no panel installed', async ({
  skip,
}) => {
  skip(isBefore('0.1.7'), SHOWN_BY_HOST)
  skip(!chromiumPath, NO_CHROMIUM)
  const [chat, other] = [await rig.chat(), await rig.chat()]
  const [first, busy, late] = [latch(), latch(), latch()]
  await start(rig, chat, 'finisher', [first.before(say('All tests pass.'))])
  await start(rig, chat, 'breaker', [first.before({ status: 400, text: 'No such model' })])
  await start(rig, chat, 'spender', [late.before(look())], { token_budget: 10 })
  await start(rig, chat, 'sleeper', [hang])
  await chat.idle()
  chat.will(busy.before(say('Noted.')))
  first.open()
  // This one ends inside a turn, which the page folds away.
  await busy.reached
  late.open()
  await chat.sees('spender', 'paused')
  busy.open()
  await hearsEnd(chat, 'spender', 'paused')
  await chat.idle()
  await chat.command('/agents stop sleeper')
  await chat.command('/room create lobby')
  await other.command('/room join lobby as Ann')
  await other.command('/room send Lunch is here.')
  await chat.hears('Lunch is here.')
  await chat.idle()

  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await visit(browser, chat, { viewport: { width: 1200, height: 2000 } })
  const shown = [
    'finisher done: All tests pass.',
    'breaker failed:',
    'spender paused: its token budget',
    'sleeper stopped',
    'Lunch is here.',
  ]
  for (const text of shown) await page.getByText(text).filter({ visible: true }).first().waitFor()
  expect(chat.text).not.toContain('During that turn')
})

test('a notice has one row, also if the host goes down before the model reads it', async ({ skip }) => {
  skip(isBefore('0.1.7'), SHOWN_BY_HOST)
  const chat = await rig.chat()
  await start(rig, chat, 'halted', [hang])
  await (await start(rig, chat, 'survivor', [hang, say('Back.')])).request(1)
  await chat.idle()
  await chat.command('/agents stop halted')
  await chat.host.restart('SIGTERM')
  await hearsEnd(chat, 'survivor', 'done')
  const headlines = (await rows(chat)).map((text) => text.split('\n')[0])
  expect(headlines.filter((line) => !line.startsWith('During'))).toEqual([
    'halted stopped: stopped by a person',
    'The host restarted. Carrying on: "survivor"',
    'survivor done: Back.',
  ])
})

test("what a person types in a paused agent's chat shows as waiting, with the reason, and is read later", async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [look(), say('Read it.')], { token_budget: 10 })
  await hearsEnd(chat, 'a', 'paused')
  await chat.host.api.promptChild(chat.id, agent.started.id, 'Use the staging database.')
  const row = await until('the row', async () => (await rows(chat, agent.started.id))[0])
  expect(row).toMatch(
    /^Your message waits: "Use the staging database\.".* paused: its token budget is used up.*\n.*\/agents resume a/,
  )
  await chat.command('/agents resume a 5000')
  expect((await agent.request(2)).news).toContain('Use the staging database.')
})
