import { expect, test } from 'vitest'
import { DEMO_ROWS, playDemo, scriptHeadless } from '../src/demo/play.ts'
import { writeProject } from '../src/demo/project.ts'
import { toolsPage } from '../src/reference/tools.ts'
import { publicPackages, sharedRig } from '../src/vitest/index.ts'

const packages = publicPackages().flatMap(({ name, isDshPlugin }) => (isDshPlugin ? [name] : []))
const rig = await sharedRig({ packages, rows: DEMO_ROWS })

function project() {
  const workspace = rig.workspace()
  writeProject(workspace)
  return workspace
}

test('every scene of the demo plays to its end, with all packages installed', async () => {
  const host = await rig.web()
  await playDemo(host, rig.model, project()).ended
  expect(host.process.stderr).toBe('')
  // The demo uses every feature, so its requests hold every tool.
  await expect(toolsPage([...rig.model.offered.values()])).toMatchFileSnapshot('../../docs/tools.md')
})

test('the headless demo answers with what its agent found', async () => {
  scriptHeadless(rig.model)
  const run = await rig.headless('Anything', project())
  expect(await run.exited).toBe(0)
  expect(run.stdout).toContain('The tests ran: pass 1, fail 1.')
})
