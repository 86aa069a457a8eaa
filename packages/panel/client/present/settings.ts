import type Schema from '@deepseek-ai/schemastery'
import { type FormKey, readSettings } from '@dsh-muster/runtime/form'

type Values = Record<string, unknown>

export const PRICE_FIELDS = ['model', 'input', 'cached', 'cacheWrite', 'output', 'currency'] as const

export type PriceLine = Record<(typeof PRICE_FIELDS)[number], string>

/** What the person has changed and not saved. Blank text means the default. */
export type Edits = { [Key in Exclude<FormKey, 'prices'>]?: string } & { prices?: PriceLine[] }

export const textOf = (value: unknown): string =>
  typeof value === 'number'
    ? value.toLocaleString('en', { maximumFractionDigits: 20 })
    : typeof value === 'string'
      ? value
      : ''

export const priceLine = (price: Values): PriceLine =>
  Object.fromEntries(PRICE_FIELDS.map((field) => [field, textOf(price[field])])) as PriceLine

export const priceLines = (prices: unknown): PriceLine[] =>
  Object.entries(prices as Record<string, Values>).map(([model, price]) => priceLine({ ...price, model }))

const filled = (record: Record<string, string>): Values =>
  Object.fromEntries(Object.entries(record).filter(([, text]) => text.trim() !== ''))

/** Lines that no table by model can hold are left as a list, for the schema to refuse. */
function pricesOf(all: PriceLine[]): unknown {
  const lines = all.filter((line) => Object.keys(filled(line)).length > 0)
  if (lines.length === 0) return undefined
  const prices = Object.fromEntries(lines.map(({ model, ...price }) => [model.trim(), filled(price)]))
  return '' in prices || Object.keys(prices).length < lines.length ? lines : prices
}

/** Reads the edits as the settings file is read. `changes` has what to save; undefined takes a setting out. */
export function readEdits(
  schema: Schema<Values>,
  inForce: Values,
  { prices: lines, ...texts }: Edits,
): { changes: Values; faulty: Set<string> } {
  const typed: Values = Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, text.trim() || undefined]),
  )
  if (lines) typed.prices = pricesOf(lines)
  const all = { ...inForce, ...typed }
  const read = (key: string, prices: unknown) => readSettings(schema, { prices, [key]: all[key] })
  // A budget in money is valid only beside prices in its currency.
  const prices = 'fault' in read('prices', undefined) ? inForce.prices : all.prices
  const changes: Values = {}
  const faulty = new Set<string>()
  for (const key of Object.keys(all)) {
    const result = read(key, prices)
    if ('fault' in result) faulty.add(key)
    else if (key in typed) changes[key] = typed[key] === undefined ? undefined : result.settings[key]
  }
  return { changes, faulty }
}
