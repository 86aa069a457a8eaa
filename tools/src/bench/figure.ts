/** One measured value, and the limit that it must keep to. */
export interface Figure {
  name: string
  value: number
  unit: string
  atMost?: number
}

export function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
  if (middle === undefined) throw new Error('Nothing was measured')
  return middle
}
