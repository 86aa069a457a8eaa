import { money, plural } from '@dsh-muster/runtime/text'
import stringWidth from 'string-width'
import type { Spend } from '../outcome/facts.ts'

export function wordSpend({ tokens, cost }: Spend): string {
  const amounts = Object.entries(cost ?? {}).map(([currency, amount]) => money(amount, currency))
  return [plural(tokens, 'token'), ...(amounts.length > 0 ? [amounts.join(' + ')] : [])].join(', ')
}

/** Lines in which each cell but the last is as wide as its column. */
export function columns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, nth) => Math.max(...rows.map((row) => stringWidth(row[nth] ?? ''))))
  const padded = (cell: string, nth: number): string =>
    cell + ' '.repeat((widths[nth] ?? 0) - stringWidth(cell))
  return rows.map((row) => row.map(padded).join('  ').trimEnd())
}
