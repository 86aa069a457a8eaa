import Anthropic from '@anthropic-ai/sdk'
import { expect, test } from 'vitest'
import { call, ScriptedModel } from '../src/index.ts'

test("the scripted model speaks the Messages protocol to that protocol's own client", async () => {
  await using model = await ScriptedModel.start()
  const usage = { input: 7, output: 3, cached: 5 }
  const actor = model.script('Go on.', [
    call('glob', { pattern: '*' }, { text: 'Looking.', reasoning: 'Hmm.', usage }),
  ])
  const client = new Anthropic({ baseURL: model.url, apiKey: 'scripted' })
  const reply = await client.messages
    .stream({
      model: 'any',
      max_tokens: 100,
      system: 'Be brief.',
      tools: [{ name: 'glob', input_schema: { type: 'object' } }],
      messages: [
        { role: 'user', content: 'Start.' },
        { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'glob', input: {} }] },
        {
          role: 'user',
          content: [
            { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'Nothing.' }] },
            { type: 'text', text: 'Go on.' },
          ],
        },
      ],
    })
    .finalMessage()
  expect(actor.requests).toMatchObject([
    { system: 'Be brief.', tools: ['glob'], results: ['Nothing.'], news: 'Nothing.\nGo on.' },
  ])
  expect(reply).toMatchObject({
    stop_reason: 'tool_use',
    content: [{ thinking: 'Hmm.' }, { text: 'Looking.' }, { name: 'glob', input: { pattern: '*' } }],
    usage: { input_tokens: 7, output_tokens: 3, cache_read_input_tokens: 5 },
  })
})
