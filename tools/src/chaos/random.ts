import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { sleep } from '../wait.ts'

const LONGEST_THOUGHT_MS = 80

/** A seeded source of numbers from 0 up to 1. */
export type Random = () => number

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return () => uniformFloat64(generator)
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item
}

/** Delays a scripted reply, so that a kill can fall inside a request. */
export const think = (random: Random): Promise<void> => sleep(random() * LONGEST_THOUGHT_MS)
