import { expect, test } from 'vitest'
import { asDenial, wasDenied } from '../src/denials.ts'

test.for([
  [{ code: 'UNKNOWN_TOOL', text: 'unknown tool "write"' }, true],
  [{ text: asDenial('Do the work yourself.') }, true],
  [{ text: 'The user rejected this call' }, true],
  [{ isShell: true, isError: false, text: 'x\n[sandbox: file access denied under read-only mode]' }, true],
  [{ text: 'fetch failed: connection refused' }, false],
  [{ text: 'EACCES: permission denied' }, false],
  [{ isShell: true, isError: false, text: 'the request was denied' }, false],
])('a call that ends with %j was denied: %s', ([facts, denied]) => {
  expect(wasDenied({ isShell: false, isError: true, wasRefused: false, ...facts })).toBe(denied)
})
