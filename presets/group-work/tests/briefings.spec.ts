import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { buildSite, debatePricing } from '../../../tools/src/demo/scenes/group-work.ts'
import { withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings())

/** Plays a scene of the demo, and returns its chair and the report of `room_close`. */
async function play(scene) {
  const workspace = rig.workspace()
  let chair
  await scene({
    model: rig.model,
    workspace,
    chat: async (_title, preset) => (chair = await rig.chat({ preset, workspace })),
  })
  return { chair, report: JSON.parse((await chair.hears('"transcript"')).results[0]) }
}

test.concurrent('"Spawn 3 agents to build the site", in the preset', async () => {
  const { chair, report } = await play(buildSite)
  expect(report.tasks).toEqual({ completed: 3, open: [] })
  expect(readFileSync(join(chair.workspace, 'site/index.html'), 'utf8')).toContain('<html lang="en">')
  expect(chair.requests).toHaveLength(5)
})

test.concurrent('"/agents-group-work Spawn 3 agents to discuss the pricing question", in another preset', async () => {
  const { chair, report } = await play(debatePricing)
  expect(report.members.map(({ status }) => status)).toEqual(['done', 'done', 'done'])
  expect(readFileSync(report.transcript, 'utf8').match(/^\*\*\w+\*\* to \w+/gm)).toEqual([
    '**growth** to all',
    '**finance** to all',
    '**support** to all',
    '**growth** to all',
    '**finance** to chair',
  ])
  expect(chair.requests).toHaveLength(4)
})
