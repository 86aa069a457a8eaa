import type { Money } from '../../src/protocol.ts'
import type { Words } from '../words/index.ts'

export type Format = ReturnType<typeof formatIn>

/** Numbers and times in one language. */
export function formatIn({ locale, units, justNow, ago }: Words) {
  const whole = new Intl.NumberFormat(locale)
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumFractionDigits: 1 })
  const cents = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 })

  const hour = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const
  const clocks = {
    second: new Intl.DateTimeFormat(locale, { ...hour, second: '2-digit' }),
    minute: new Intl.DateTimeFormat(locale, hour),
    day: new Intl.DateTimeFormat(locale, { month: 'short', day: 'numeric' }),
  }

  /** The largest unit, then the next. */
  function parts(ms: number): string[] {
    const seconds = Math.max(0, Math.floor(ms / 1000))
    const counts = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].map(
      Math.floor,
    )
    const all = counts.map((count, index) => `${count}${units[index]}`)
    return all.slice(counts.findIndex(Boolean)).slice(0, 2)
  }

  function amount(value: number): string {
    if (value === 0 || value >= 0.1) return cents.format(value)
    return value < 0.001 ? '<0.001' : value.toFixed(3)
  }

  return {
    whole: (value: number): string => whole.format(value),
    compact: (value: number): string => compact.format(value),
    duration: (ms: number): string => parts(ms).join(' '),
    ago: (ms: number): string => (ms < 2000 ? justNow : ago(parts(ms)[0] ?? '')),
    clock: (at: number, precision: keyof typeof clocks = 'minute'): string => clocks[precision].format(at),
    /** A currency is whatever the settings call it, so it is not left to `Intl`. */
    money: ({ cost = {}, isEstimate }: { cost?: Money; isEstimate?: boolean }): string =>
      Object.entries(cost)
        .map(([currency, value]) => `${isEstimate && value >= 0.001 ? '≈ ' : ''}${amount(value)} ${currency}`)
        .join(' + '),
  }
}
