import { bash, call, latch, say } from '../../model/replies.ts'
import { type Scene, slowly } from '../scene.ts'

const TESTER = 'Run the tests and explain any failure.'
const SCOUT = 'List the TODO notes in src/.'
const WATCHER = 'Wait for deploy.log to appear.'

const start = (label: string, task: string) => ({ name: 'background_agent', args: { label, task } })

/** Three background agents: one is read, one is steered while it works, and one loops and is paused. */
export const agents: Scene = async ({ model, chat: open }) => {
  const chat = await open('Background agents')
  const steered = latch()
  model.script(TESTER, [
    slowly(bash('node --test', { text: 'Running the tests.' })),
    slowly(call('read', { file_path: 'src/cart.mjs' })),
    slowly(
      say(
        'One test fails: `total` in src/cart.mjs discounts the shipping too.\n\nFix: `goods * (1 - discount) + SHIPPING`.',
      ),
    ),
  ])
  model.script(SCOUT, [
    steered.before(call('grep', { pattern: 'TODO', path: 'src' })),
    slowly(call('grep', { pattern: 'TODO', path: 'test' }, { text: 'Adding test/, as asked.' })),
    slowly(
      say(
        'Two notes:\n\n- src/stock.mjs: reserve stock before payment\n- test/cart.test.mjs: cover an empty cart',
      ),
    ),
  ])
  model.script(WATCHER, slowly(call('glob', { pattern: 'deploy.log' }), 400))

  chat.will(
    {
      text: 'I will hand this to three agents.',
      calls: [start('tester', TESTER), start('scout', SCOUT), start('watcher', WATCHER)],
    },
    slowly(call('bg_message', { agent_id: 'scout', message: 'Look in test/ as well.' })),
    () => {
      steered.open()
      return say('They are working. I will hear when each ends; `/agents` shows them meanwhile.')
    },
  )
  let read = false
  chat.otherwise = ({ text }) => {
    if (!read && /agent="tester"[^>]*status="done"/.test(text)) {
      read = true
      return call('bg_result', { agent_id: 'tester' })
    }
    if (text.match(/<muster-notice agent=/g)?.length !== 3) return say('Noted. Others are still working.')
    return say(
      'All three have ended.\n\n- **tester**: the discount is applied to the shipping too, in `src/cart.mjs`.\n- **scout**: two TODO notes, one in `src/` and one in `test/`.\n- **watcher**: kept making the same call, so Muster paused it.\n\nTry `/agents`, `/agents result tester` or `/agents send scout hello`.',
    )
  }
  await chat.prompt('Check this project: run the tests, list the TODO notes, and watch for the deploy log.')
  await chat.hears(/agent="tester"[^>]*status="done"/)
  await chat.hears(/agent="scout"[^>]*status="done"/)
  await chat.hears(/agent="watcher"[^>]*status="paused"/)
  await chat.idle()
}
