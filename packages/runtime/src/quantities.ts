// Numbers as people type them. It imports nothing, so the page uses it too.

/** A longer delay overflows a timer, which then fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1

const MULTIPLES: Record<string, number> = { '': 1, k: 1e3, m: 1e6, 千: 1e3, 万: 1e4, 亿: 1e8 }

const CURRENCY_SIGNS: Record<string, string> = {
  $: 'USD',
  us$: 'USD',
  dollar: 'USD',
  dollars: 'USD',
  美元: 'USD',
  '¥': 'CNY',
  rmb: 'CNY',
  yuan: 'CNY',
  元: 'CNY',
  人民币: 'CNY',
  '€': 'EUR',
  '£': 'GBP',
}

/** The currencies of the list prices. The rate only holds a price in one against a budget in the other. */
export const DOLLARS: Record<string, number> = { USD: 1, CNY: 1 / 7 }

const plain = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_']/g, '')

/** Reads `50,000`, `50_000`, `1.5M`, `200 k` or `５万`. A comma that does not part thousands is refused. */
export function readNumber(typed: string): number | undefined {
  const [, digits, unit = ''] =
    /^((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)([km千万亿]?)$/.exec(plain(typed)) ?? []
  if (digits === undefined) return undefined
  const value = Number(digits.replaceAll(',', ''))
  return unit === '' ? value : Math.round(value * (MULTIPLES[unit] ?? 1))
}

export function readWholeNumber(typed: string): number | undefined {
  const value = readNumber(typed)
  // In much of the world `50.000` is fifty thousand.
  return Number.isSafeInteger(value) && !/\.\d+$/.test(plain(typed)) ? value : undefined
}

/** Tokens, or money if it has a currency. */
export interface Budget {
  amount: number
  currency?: string
}

/** A currency's code, from that code in any case or from its sign. */
export const currencyOf = (typed: string): string =>
  CURRENCY_SIGNS[plain(typed)] ?? plain(typed).toUpperCase()

/** Reads `10M`, `5 USD`, `$5` or `30元`. */
export function readBudget(typed: string): Budget | undefined {
  const text = plain(typed)
  const tokens = readWholeNumber(text.replace(/tokens?$/, ''))
  if (tokens !== undefined) return tokens > 0 ? { amount: tokens } : undefined
  const [, before = '', digits = '', after = ''] = /^(\D*)([\d.,]+)(\D*)$/.exec(text) ?? []
  const [amount, currency] = [readNumber(digits), currencyOf(before + after)]
  return amount && /^[A-Z]{3}$/.test(currency) ? { amount, currency } : undefined
}
