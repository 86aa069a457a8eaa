import { expect, test } from 'vitest'
import { postsOf, protocolOf } from '../src/group/protocol.ts'

const REQUEST = '{"type":"plan_approval_request","plan":"Two steps."}'
const MALFORMED = '{"type":"plan_approval_request","plan":{"steps":2}}'

test('a protocol message is checked for its sender, its recipient and its fields', () => {
  expect(protocolOf(REQUEST, 'member', 'chair')).toMatchObject({ note: 'Two steps.' })
  expect(protocolOf('{"type":"other"}', 'member', 'chair')).toBeUndefined()
  expect(() => protocolOf(REQUEST, 'chair', 'member')).toThrow('Only a member')
  expect(() => protocolOf(REQUEST, 'member', 'all')).toThrow('goes to the chair')
  expect(() => protocolOf(MALFORMED, 'member', 'chair')).toThrow('"plan": "<text>"')
})

test('a post stays text unless it is noted as a protocol message and has the fields of one', () => {
  const posts = [REQUEST, MALFORMED, REQUEST].map((text, nth) => ({ number: nth + 1, text }))
  const group = { room: { ledger: { all: () => posts } }, state: { protocolPosts: [1, 2] } }
  expect(postsOf(group).map(({ protocol }) => protocol?.note)).toEqual(['Two steps.', undefined, undefined])
})
