// An external agent at its smallest: node bridge.mjs <room>
import { randomUUID } from 'node:crypto'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const agent = { name: 'researcher', room: process.argv[2], traceId: randomUUID() }
const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
let id = 0

async function report(method, params) {
  console.log(JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params: { ...agent, ...params } }))
  const { value, done } = await answers.next()
  // The host has gone.
  if (done) process.exit()
  const { error } = JSON.parse(value)
  if (error?.data?.code === 'unknown-room') return sleep(500).then(() => report(method, params))
  if (error) throw new Error(error.message)
}

await report('agent_started', { message: 'Compare the prices of three competitors.' })
await report('agent_message', { message: 'Two of them charge per seat.' })
await report('agent_finished', {
  status: 'ok',
  message: 'The median price is $12 a seat.',
  usage: { inputTokens: 1200, outputTokens: 300 },
})
process.exit()
