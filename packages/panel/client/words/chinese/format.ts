export const whole = (value: number): string => value.toLocaleString('en-US')
export const seconds = (ms: number): string => `${whole(Math.round(ms / 1000))} 秒`
export const list = (items: readonly string[]): string =>
  items.slice(0, 30).join('、') + (items.length > 30 ? ' 等' : '')
