import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** A small shop with one real bug: the discount is applied to the shipping too. */
const FILES = {
  'README.md': '# Shop\n\nA scratch project for the Muster demo. Run its tests with `node --test`.\n',
  'src/cart.mjs': `export const SHIPPING = 5

export function total(items, discount = 0) {
  const goods = items.reduce((sum, item) => sum + item.price * item.count, 0)
  return (goods + SHIPPING) * (1 - discount)
}
`,
  'src/stock.mjs': `// TODO: reserve stock before payment
export const inStock = (stock, item) => (stock[item.name] ?? 0) >= item.count
`,
  'test/cart.test.mjs': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/cart.mjs'

const tea = { name: 'tea', price: 10, count: 2 }

test('adds shipping', () => assert.equal(total([tea]), 25))

// TODO: cover an empty cart
test('discounts goods, not shipping', () => assert.equal(total([tea], 0.5), 15))
`,
}

export function writeProject(dir: string): void {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
}
