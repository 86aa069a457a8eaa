import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { readPersona } from '../../packages/runtime/src/host/presets/offer.ts'
import { isBefore, sharedRig } from '../src/vitest/index.ts'

const rig = await sharedRig({ packages: ['root-planner', 'group-work'] })

const SCHEDULES = isBefore('0.2.1')
  ? []
  : ['schedule_create', 'schedule_delete', 'schedule_list', 'schedule_update']
const WORKFLOWS = isBefore('0.2.1') ? ['ralph', 'workflow'] : ['workflow']
const SUBAGENTS = ['subagent', 'subagent_fork', 'send_message', 'interrupt_agent', 'list_agents']
const GOALS = ['create_goal', 'get_goal', 'update_goal']

/** Every tool of the host's `standard` that the preset does not have. */
const LEFT_OUT = {
  'root-planner': ['job_kill', 'job_list', 'job_output', 'subagent_fork', ...SCHEDULES, ...WORKFLOWS],
  'group-work': [...SUBAGENTS, ...WORKFLOWS, ...GOALS, ...SCHEDULES, 'exit_plan_mode', 'todo_write'],
}

async function firstRequest(preset) {
  const chat = await rig.chat({ preset })
  await chat.prompt('Hello.')
  const request = await chat.request(1)
  const sources = (await chat.history())
    .filter(({ type }) => type === 'user/message')
    .map(({ data }) => data.source.kind)
  return { ...request, sources, workspace: chat.workspace }
}

test.for(Object.keys(LEFT_OUT))(
  "%s has all of the host's standard preset but what is named here",
  async (preset) => {
    const [standard, ours] = [await firstRequest('standard'), await firstRequest(preset)]
    expect(standard.tools.filter((tool) => !ours.tools.includes(tool))).toEqual(LEFT_OUT[preset].toSorted())
    // Such as the time.
    expect(ours.sources).toEqual(standard.sources)
    expect(ours.system).toContain(`model, in the workspace ${ours.workspace}.`)
  },
)

test('Root Planner has `/goal`, which later hosts leave to presets', async () => {
  const chat = await rig.chat({ preset: 'root-planner' })
  expect(await chat.command('/goal')).toMatch(/no goal/i)
})

test('a persona that was saved with CRLF and a byte order mark reads like a clean one', () => {
  const file = join(rig.dir, 'persona.txt')
  writeFileSync(file, '\uFEFFYou plan.\r\nOthers work.\r\n')
  expect(readPersona({ persona: pathToFileURL(file) })).toBe('You plan.\nOthers work.')
})
