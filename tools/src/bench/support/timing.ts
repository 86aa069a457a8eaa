import type { Chat } from '../../host/chat.ts'
import type { ModelRequest } from '../../model/request.ts'
import type { Rig } from '../../rig.ts'
import { median } from '../figure.ts'

/** The host's time between the model's reply and its next request, for each step after the first. */
export const stepTimes = (requests: ModelRequest[]): number[] =>
  requests.slice(1).map(({ receivedAt }, index) => receivedAt - (requests[index]?.repliedAt ?? Number.NaN))

/** How long the host takes from a tool call to the request that carries its result. */
export async function timeCall(chat: Chat, name: string, args: object = {}): Promise<number> {
  await chat.idle()
  const before = chat.requests.length
  const result = await chat.call(name, args)
  if (result.startsWith('Error')) throw new Error(`${name} failed: ${result}`)
  return median(stepTimes(chat.requests.slice(before, before + 2)))
}

/** The ratio of two medians. The two take turns, so that drift in the machine touches both alike. */
export async function ratio(
  rounds: number,
  ours: () => Promise<number>,
  base: () => Promise<number>,
): Promise<{ ratio: number; ours: number }> {
  const samples: [number[], number[]] = [[], []]
  for (let round = 0; round < rounds; round++) {
    samples[0].push(await ours())
    samples[1].push(await base())
  }
  return { ratio: median(samples[0]) / median(samples[1]), ours: median(samples[0]) }
}

/** The size of a new conversation's first request. */
export async function firstRequestBytes(rig: Rig): Promise<number> {
  const chat = await rig.chat()
  await chat.prompt('Hello.')
  return (await chat.request(1)).bytes
}
