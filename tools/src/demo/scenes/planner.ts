import { bash, call, say } from '../../model/replies.ts'
import { type Scene, slowly } from '../scene.ts'

const CODE = 'Add reserve(stock, item) to src/stock.mjs. Touch no other file.'
const DOCS = 'Describe reserve(stock, item) in README.md. Touch no other file.'

const RESERVE = `export const reserve = (stock, item) => ({ ...stock, [item.name]: stock[item.name] - item.count })`
const DRAFT = RESERVE.replace(' - item', ' + item')
const TRY_IT = `node -e "import('./src/stock.mjs').then(({ reserve }) => require('assert').equal(reserve({ tea: 5 }, { name: 'tea', count: 2 }).tea, 3))"`
const PARAGRAPH = `printf '\\nreserve(stock, item) returns the stock less that item.\\n' >>`

const delegate = (description: string, prompt: string, check?: string) => ({
  name: 'subagent',
  args: { description, prompt, check },
})
const both = (name: string) => ['stock code', 'stock docs'].map((worker) => ({ name, args: { worker } }))

/** Two fenced workers. One claims too much and is sent back by its check. The other writes outside the project by mistake and is refused; the root reviews and merges both. */
export const planner: Scene = async ({ model, workspace, chat: open }) => {
  const chat = await open('Root Planner', 'root-planner')
  model.script(CODE, [
    slowly(bash(`echo '${DRAFT}' >> src/stock.mjs`)),
    slowly(say('`reserve` is added and works.')),
    slowly(
      bash(`sed -i 's/ + item.count/ - item.count/' src/stock.mjs`, {
        text: 'The check got 7, not 3: I added where I should subtract.',
      }),
    ),
    slowly(say('`reserve` works: 5 teas less 2 leaves 3. Changed: src/stock.mjs.')),
  ])
  model.script(DOCS, [
    slowly(call('write', { file_path: `${workspace}/../notes.md`, content: 'Describe reserve.\n' })),
    slowly(bash(`${PARAGRAPH} README.md`, { text: 'Refused, so I will keep to my copy.' })),
    slowly(say('The README describes `reserve`. Changed: README.md.')),
  ])
  chat.will({
    text: '**Goal:** stock can be reserved.\n\n**Done when** `reserve` runs and the README describes it.\n\n**Constraint:** `inStock` stays as it is.\n\n1. Write the code.\n2. Write the docs.\n3. Review and merge.',
    calls: [delegate('stock code', CODE, TRY_IT), delegate('stock docs', DOCS)],
  })
  chat.otherwise = ({ text }) => {
    if (text.match(/<muster-notice agent=/g)?.length !== 2) return say('Waiting for the workers.')
    if (!text.includes('=== README.md'))
      return { text: 'Both have ended. First the diffs.', calls: both('workspace_changes') }
    if (!text.includes('"merged"'))
      return { text: 'Each touched only its own file.', calls: both('workspace_merge') }
    return say(
      'Merged: `reserve` is in `src/stock.mjs`, and the README describes it.\n\nThe code worker first said that `reserve` worked when it did not. Its check caught that, and it mended the fault.\n\nThe docs worker first tried to leave notes outside the project. The fence refused, as its receipt shows.',
    )
  }
  await chat.prompt('Let the shop reserve stock, and document it.')
  await chat.hears('"merged":1')
  await chat.idle()
}
