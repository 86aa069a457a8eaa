import type { Rig } from '../rig.ts'

/** A seeded source of numbers from 0 up to 1. */
export type Random = () => number

/** Work that runs while the host is being killed, and the check that it came through whole. */
export interface Load {
  /** Does one small thing, such as sending a message. It may fail at any point, as the host dies. */
  act: () => Promise<void>
  /** Lets the work come to rest on a live host, and returns each broken promise. */
  audit: () => Promise<string[]>
  /** How many messages the host has accepted. */
  readonly accepted: number
}

export type LoadFactory = (rig: Rig, random: Random) => Promise<Load>

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item
}

/** Compares what a recipient's log holds with what was sent, in order. `sure` ones were acknowledged. */
export function auditMessages(who: string, sent: { text: string; sure: boolean }[], log: string): string[] {
  const problems: string[] = []
  let last = -1
  for (const { text, sure } of sent) {
    const at = log.indexOf(text)
    if (at < 0 && sure) problems.push(`${who} lost ${text}`)
    if (at !== log.lastIndexOf(text)) problems.push(`${who} got ${text} twice`)
    if (at >= 0 && at < last) problems.push(`${who} got ${text} out of order`)
    last = Math.max(last, at)
  }
  return problems
}
