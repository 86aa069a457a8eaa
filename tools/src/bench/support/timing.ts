import type { Chat } from '../../host/chat.ts'
import type { Actor } from '../../model/actor.ts'
import type { Puppet } from '../../model/puppet.ts'
import { median } from '../figure.ts'

/** How long the host takes from the call in an actor's reply at `index` to the request that carries its result. */
async function timeResult({ requests }: Actor, index: number, called: Promise<string>): Promise<number> {
  const result = await called
  if (result.startsWith('Error')) throw new Error(result)
  return (requests[index + 1]?.receivedAt ?? Number.NaN) - (requests[index]?.repliedAt ?? Number.NaN)
}

export async function timeCall(chat: Chat, name: string, args: object = {}): Promise<number> {
  await chat.idle()
  return timeResult(chat, chat.requests.length, chat.call(name, args))
}

export async function timeChildCall(child: Puppet, name: string, args: object): Promise<number> {
  await child.ready()
  return timeResult(child.actor, child.actor.requests.length - 1, child.call(name, args))
}

/** The ratio of two medians. The two take turns, so that drift in the machine touches both alike. */
export async function ratio(
  rounds: number,
  ours: () => Promise<number>,
  base: () => Promise<number>,
): Promise<{ ratio: number; ours: number; base: number }> {
  const samples: [number[], number[]] = [[], []]
  for (let round = 0; round < rounds; round++) {
    samples[0].push(await ours())
    samples[1].push(await base())
  }
  const medians = { ours: median(samples[0]), base: median(samples[1]) }
  return { ...medians, ratio: medians.ours / medians.base }
}
