import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Board } from '../src/rooms/board.ts'

const MEMBERS = ['ann', 'bob', 'cy']
const holder = (id) => id && { id, name: id }

const who = fc.constantFrom(...MEMBERS)
const maybe = fc.option(who, { nil: undefined })
const task = fc.integer({ min: 1, max: 7 })
const move = fc.oneof(
  fc.record({ op: fc.constant('add'), to: maybe, needs: fc.array(task, { maxLength: 2 }) }),
  fc.record({ op: fc.constant('add'), to: maybe, needs: fc.constant([]) }),
  fc.record({
    op: fc.constantFrom('claim', 'complete', 'assign', 'reset'),
    task,
    by: who,
    to: maybe,
    boss: fc.boolean(),
  }),
  fc.record({ op: fc.constantFrom('claim', 'complete'), task, by: who, boss: fc.constant(false) }),
  fc.record({ op: fc.constant('leave'), by: who }),
)

/** The board as a plain list. Returns whether the move is allowed. */
function onModel(list, { op, task: number, by, to, needs, boss }) {
  if (op === 'add') {
    if (needs.some((need) => need > list.length)) return false
    return list.push({ status: 'pending', owner: to, needs }) > 0
  }
  if (op === 'leave') {
    for (const each of list)
      if (each.owner === by && each.status !== 'completed')
        Object.assign(each, { status: 'pending', owner: undefined })
    return true
  }
  const it = list[number - 1]
  if (!it || (it.status === 'completed' && !(op === 'reset' && boss))) return false
  if (it.owner && it.owner !== by && (op === 'claim' || !boss)) return false
  const blocked = it.needs.some((need) => list[need - 1].status !== 'completed')
  if (blocked && (op === 'claim' || op === 'complete')) return false
  if (op === 'claim') Object.assign(it, { status: 'in_progress', owner: by })
  if (op === 'complete') Object.assign(it, { status: 'completed', owner: it.owner ?? by })
  if (op === 'assign' && to !== it.owner) Object.assign(it, { status: 'pending', owner: to })
  if (op === 'reset') it.status = 'pending'
  // A task needs only earlier ones, so one pass opens all that was built on an open task.
  for (const each of list)
    if (each.needs.some((need) => list[need - 1].status !== 'completed')) each.status = 'pending'
  return true
}

function onBoard(board, { op, task: number, by, to, needs, boss }) {
  try {
    if (op === 'add')
      board.add({ title: 'Job', owner: holder(to), dependsOn: needs.map((need) => `t${need}`) })
    else if (op === 'leave') board.release(by)
    else if (op === 'assign') board.assign(board.find(`${number}`), holder(to), holder(by), boss)
    else board[op](board.find(`T${number}`), holder(by), boss)
    return true
  } catch (error) {
    if (error.name !== 'MusterError') throw error
    return false
  }
}

test('the board agrees with a simple model after every move', async () => {
  const agrees = fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
    const board = new Board([], 0)
    const list = []
    for (const each of moves) {
      expect(onBoard(board, each)).toBe(onModel(list, each))
      expect(board.tasks.map((it) => [it.status, it.owner?.id, board.isReady(it)])).toEqual(
        list.map(({ status, owner, needs }) => [
          status,
          owner,
          status === 'pending' && needs.every((need) => list[need - 1].status === 'completed'),
        ]),
      )
    }
  })
  await fc.assert(agrees, { seed: 6, numRuns: 300 })
})

test('a dependency that retention has dropped counts as completed', () => {
  const board = new Board([], 4)
  expect(board.isReady(board.add({ title: 'Next', dependsOn: ['t2'] }))).toBe(true)
})

test('a task cannot wait for itself, for a card or for what does not exist', () => {
  const board = new Board([], 0)
  board.add({ title: 'Card', owner: holder('crew'), card: { trace: 'a', host: 'h' } })
  const refusal = (need) => {
    try {
      return board.add({ title: 'Job', dependsOn: [need] })
    } catch (error) {
      return error.code
    }
  }
  expect(['t2', 't1', 't9', 't0', 'soon'].map(refusal)).toEqual([
    'cycle',
    'external-task',
    'unknown-task',
    'unknown-task',
    'unknown-task',
  ])
  expect(board.last).toBe(1)
})

test('a board holds 200 open tasks', () => {
  const board = new Board([], 0)
  for (let nth = 0; nth < 200; nth++) board.add({ title: 'Job' })
  expect(() => board.add({ title: 'One more' })).toThrow('200 tasks are open')
})
