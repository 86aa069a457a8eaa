import { expect, test } from 'vitest'
import { firstWord, takeName, wholeNumber } from '../src/words.ts'

test('a verb is read in any case, and the rest keeps its line breaks', () => {
  expect(firstWord('  SEND\u3000a one\r\ntwo')).toEqual(['send', 'a one\r\ntwo'])
})

test.for([
  ['site tests go on', ['site tests', 'go on']],
  ['SITE  go on', ['SITE', 'go on']],
  ['"site" tests pass?', ['site', 'tests pass?']],
  ['“调研 员” 继续', ['调研 员', '继续']],
  ['nobody here', ['nobody', 'here']],
])('the name in %j', ([input, expected]) => {
  expect(takeName(input, ['site', 'site tests'])).toEqual(expected)
})

test('numbers are read as people type them, and never guessed', () => {
  expect(['2,000,000', '500K', '1.5m', '１２', '#3', ' '].map((text) => wholeNumber('count', text))).toEqual([
    2e6,
    5e5,
    1.5e6,
    12,
    3,
    undefined,
  ])
  for (const text of ['1,5', '1.5', '-1', 'many'])
    expect(() => wholeNumber('count', text)).toThrow('whole number')
})
