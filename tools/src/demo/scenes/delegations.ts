import { call, say } from '../../model/replies.ts'
import { type Scene, slowly } from '../scene.ts'

const SHIPPING = 'Where is shipping added to the total?'
const STOCK = 'Is stock reserved before payment?'

const ask = (agent: string, prompt: string) => ({ name: 'delegate', args: { prompt, agent } })

/** Two read-only delegations. One tries to write and is refused; the chat is woken once and reads both. */
export const delegations: Scene = async ({ model, chat: open }) => {
  const chat = await open('Delegations')
  model.script(SHIPPING, [
    slowly(call('grep', { pattern: 'SHIPPING', path: 'src' })),
    slowly(say('In `total`, src/cart.mjs line 5, before the discount is applied.')),
  ])
  model.script(STOCK, [
    slowly(call('read', { file_path: 'src/stock.mjs' })),
    slowly(call('write', { file_path: 'NOTES.md', content: 'Reserve stock first.\n' })),
    slowly(say('No. src/stock.mjs only checks the count, and has a TODO for it. I could not leave a note.')),
  ])
  chat.will(
    { text: 'I will delegate both questions.', calls: [ask('explore', SHIPPING), ask('general', STOCK)] },
    say('Both are running. We can keep talking; I will be told when they have ended.'),
    ({ text }) => ({
      calls: [...text.matchAll(/Delegation (\S+): /g)].map(([, id]) => ({
        name: 'delegation_read',
        args: { id },
      })),
    }),
    say(
      'Shipping is added in `src/cart.mjs`, before the discount. Stock is checked but never reserved.\n\nThe second run tried to write a note and was refused, as its receipt shows. Both answers are saved as Markdown files, so a compaction cannot take them.',
    ),
  )
  await chat.prompt(
    'Without changing anything, find out where shipping is added and whether stock is reserved.',
  )
  await chat.hears('"receipt"')
  await chat.idle()
}
