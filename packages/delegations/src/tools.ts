import { checkPrompt, DESCRIPTIONS, listRuns, readResult } from '@dsh-muster/delegation-core'
import { type Muster, MusterError, type Tool, tool } from '@dsh-muster/runtime'
import { preview } from '@dsh-muster/runtime/text'
import { agentParameter, chooseAgent } from './agents.ts'
import { type Config, ROW } from './config.ts'
import type { Results, RunData } from './results.ts'

const READING_TOOLS = ['read', 'read_image', 'glob', 'grep']

/** These pass any allow list. `run_code` runs a program, and `report` would put text before the parent. */
const DENIED_TOOLS = ['run_code', 'report']

export function delegateTool(muster: Muster, results: Results, config: Config): Tool {
  const { agents } = muster
  return tool({
    name: 'delegate',
    description: DESCRIPTIONS.delegate,
    parameters: {
      prompt: { type: 'string', required: true, description: DESCRIPTIONS.prompt },
      agent: { ...agentParameter(config.agents), required: true },
    },
    title: ({ prompt, agent }) => `Delegate to ${preview(agent, 40)}: ${preview(prompt, 80)}`,
    async run({ prompt, agent: asked }, caller) {
      const { name, ...chosen } = await chooseAgent(muster, config.agents, caller, asked)
      const allow = agents.toolsOf(caller.id).filter((each) => READING_TOOLS.includes(each))
      if (!allow.some((each) => each !== 'read_image')) {
        throw new MusterError('no-reading-tools')
      }
      const { directory, archive } = results.locate(caller)
      const request = {
        row: ROW,
        task: checkPrompt(prompt),
        label: archive.freshId(),
        mask: { allow, deny: DENIED_TOOLS },
        ...chosen,
        data: { directory, agent: name, prompt, workedBefore: 0 } satisfies RunData,
      }
      // A run whose file cannot be written is not started.
      const [run] = await agents.starter.startAll(caller, [request], (all) =>
        all.forEach((each) => results.save(each)),
      )
      return { id: run?.name, status: run?.status }
    },
  })
}

export function readTool({ agents }: Muster, results: Results): Tool {
  return tool({
    name: 'delegation_read',
    description: DESCRIPTIONS.read,
    parameters: {
      id: { type: 'string', required: true },
      offset: { type: 'number', description: DESCRIPTIONS.offset },
    },
    readOnly: true,
    title: ({ id }) => `Read delegation ${preview(id, 60)}`,
    async run({ id, offset }, caller) {
      const { archive, current } = await results.open(caller)
      const run = current(archive.get(id))
      const answer = readResult(archive, run, caller.id, offset)
      const agent = agents.get(run.session ?? '')
      if (agent?.parent === caller.id && 'text' in answer && !answer.truncated) agents.markRead(agent)
      return answer
    },
  })
}

export function listTool(results: Results): Tool {
  return tool({
    name: 'delegation_list',
    description: DESCRIPTIONS.list,
    parameters: {},
    readOnly: true,
    title: () => 'List delegations',
    async run(_args, caller) {
      const { archive, current } = await results.open(caller)
      const { runs, problems } = archive.scan()
      return listRuns({ runs: runs.map(current), problems })
    },
  })
}
