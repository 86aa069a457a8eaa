import { join } from 'node:path'
import { isBefore } from '@dsh-muster/tools/vitest'
import { beforeEach, expect } from 'vitest'

/** Rig options for a host in the shape of 0.2.2 and 0.2.3. Muster's rows wait until it has been put on. */
export function laterHost(packages, rows = packages, config = {}) {
  const disguise = { id: 'later-host', name: join(import.meta.dirname, 'plugin/index.ts'), config }
  const patch = [
    { insert: [disguise] },
    { id: 'tool-subagent-report', disabled: true },
    ...rows.map((id) => ({ id, inject: ['laterHost'] })),
  ]
  return { packages, patch }
}

export const onlyInDisguise = () =>
  beforeEach(({ skip }) => skip(!isBefore('0.1.1'), 'the disguise is cut to the services of 0.1.0-rc.8'))

/** Waits until the host has let go of a child of this conversation. */
export async function released(chat, actor) {
  const { session } = await actor.request(1)
  const sources = async () =>
    (await chat.history()).flatMap(({ data }) => data.inserted ?? []).map(({ source }) => source)
  await expect
    .poll(sources)
    .toContainEqual(expect.objectContaining({ kind: 'subagent-settled', senderSessionId: session }))
}

/** Waits until the root has made that many calls in all. */
export const calling = (chat, count) =>
  expect
    .poll(async () => (await chat.history()).filter(({ type }) => type === 'tool/call'))
    .toHaveLength(count)
