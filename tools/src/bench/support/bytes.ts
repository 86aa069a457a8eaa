import type { Rig } from '../../rig.ts'

/** The size of a new conversation's first request. */
export async function firstRequestBytes(rig: Rig, preset?: string): Promise<number> {
  const chat = await rig.chat({ preset })
  await chat.prompt('Hello.')
  return (await chat.request(1)).bytes
}

/** What the packages of `rig` add to that request. */
export const addedBytes = async (rig: Rig, stock: Rig): Promise<number> =>
  (await firstRequestBytes(rig)) - (await firstRequestBytes(stock))
