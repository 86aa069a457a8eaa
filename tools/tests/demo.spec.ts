import { existsSync, globSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { configureDemo, playDemo, scriptHeadless } from '../src/demo/play.ts'
import { writeProject } from '../src/demo/project.ts'
import { toolsPage } from '../src/reference/tools.ts'
import { sharedRig } from '../src/vitest/index.ts'
import { PLUGINS } from './features.ts'

const rig = await sharedRig({ packages: PLUGINS })
const landing = join(rig.dir, 'landing')

function project() {
  const workspace = rig.workspace()
  writeProject(workspace)
  return workspace
}

test('every scene of the demo plays to its end, with all packages installed', async () => {
  await rig.install('web')
  configureDemo(rig.home, 'web', landing)
  const [host, workspace] = [await rig.web(), project()]
  const { opened, ended } = playDemo(host, rig.model, workspace)
  await ended
  // Only the Root Planner's workers are fenced.
  expect(existsSync(join(workspace, 'site/index.html'))).toBe(true)
  const { id } = await opened
  writeFileSync(landing, id)
  expect(await (await host.connection.get('/')).text()).toContain(id)
  expect(host.process.stderr).toBe('')
  // The demo uses every feature, so its requests hold every tool.
  await expect(toolsPage([...rig.model.offered.values()])).toMatchFileSnapshot('../../docs/tools.md')
})

test('the headless demo answers with what its agent found', async () => {
  await rig.install('headless')
  configureDemo(rig.home, 'headless')
  scriptHeadless(rig.model)
  const run = await rig.headless('Anything', project())
  expect(await run.exited).toBe(0)
  expect(run.stdout).toContain('The tests ran: pass 1, fail 1.')
  // What a host leaves in its temp folder goes with the rig.
  expect(globSync('dsh-spill-*', { cwd: rig.dir })).not.toEqual([])
})
