import { detach } from '../console.ts'
import type { CallHooks } from '../host/calls.ts'
import type { Reply } from '../host/events.ts'
import type { RequestHooks, RequestWatcher } from '../host/requests.ts'
import { duration } from '../text.ts'
import { type Core, touch } from './core.ts'
import { end, saveAnswer } from './lifecycle.ts'
import { reportProgress } from './notices.ts'
import { relayQuestions } from './questions.ts'
import { openCall, tallyCall, tallyRequest } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import type { Run } from './run.ts'

/** Holds even where the host is set to retry for ever. */
const MAX_FAILED_REQUESTS = 10

function watchRequest(core: Core, agent: AgentRecord, run: Run, isStep: boolean): RequestWatcher {
  const { stallTimeoutMs } = core.kinds.of(agent).settings
  const stalled = (): void =>
    end(core, agent, 'paused', `it stalled: the model sent nothing for ${duration(stallTimeoutMs)}`)
  if (agent.governed) run.expectOutput(stallTimeoutMs, () => detach('a pause', stalled))
  // What a failed request sent is kept until its retry sends something.
  const streamed = { text: '', reasoning: '' }
  return {
    output(text, source) {
      run.gotOutput()
      const lastSecond = Math.floor(agent.activeAt / 1000)
      agent.activeAt = Date.now()
      // A long reply is activity too, but not worth an event for each chunk.
      if (Math.floor(agent.activeAt / 1000) > lastSecond) core.changed.emit(agent)
      if (!isStep || source === 'call') return
      streamed[source] += text
      run.streamed = streamed
    },
    ended(outcome) {
      if (outcome.completed) run.expectNothing()
      if (isStep) run.cutOff = outcome.cutOff
      run.failures = outcome.completed ? 0 : run.failures + 1
      const tokens = tallyRequest(agent.tally, outcome)
      for (const each of core.trees.of(agent).lineage(agent.id)) {
        each.spent += tokens
        touch(core, each)
      }
    },
  }
}

function noteReply(core: Core, agent: AgentRecord, run: Run, reply: Reply): void {
  const awaitsChildren = (): boolean =>
    core.trees.of(agent).active.some(({ parent }) => parent === agent.id) ||
    core.courier.due(agent.id).some(({ kind, wake }) => kind === 'notice' && wake)
  run.replied(reply, reply.calls.length === 0 && !awaitsChildren())
  if (reply.text || reply.calls.length === 0) saveAnswer(core, agent)
  const { autoReport, reportThrottleMs } = core.kinds.of(agent).settings
  const due = performance.now() - run.progressAt >= reportThrottleMs
  if (!autoReport || !due || !agent.governed || agent.oneShot || reply.calls.length === 0) return
  run.progressAt = performance.now()
  reportProgress(core, agent, reply.text.trim() || `Calling ${reply.calls.join(', ')}`)
}

/** Follows what agents do, for their receipts, brakes and progress lines. */
export function watchAgents(core: Core): { requests: RequestHooks; calls: CallHooks } {
  function inRun<T>(id: string, work: (agent: AgentRecord, run: Run) => T): T | undefined {
    const agent = core.trees.record(id)
    const run = core.runs.get(id)
    return agent && run && work(agent, run)
  }

  core.host.events.replied.on((id, reply) => inRun(id, (agent, run) => noteReply(core, agent, run, reply)))

  return {
    requests: {
      watch: (id, isStep) => inRun(id, (agent, run) => watchRequest(core, agent, run, isStep)),
      mayRetry: (id) =>
        inRun(id, ({ governed }, { failures }) => !governed || failures < MAX_FAILED_REQUESTS) ?? true,
    },
    calls: {
      follows: (id) => core.trees.record(id) !== undefined,
      started: (id, call) =>
        inRun(id, (agent, run) => {
          run.calls.set(call.id, call)
          openCall(agent.tally, call)
          agent.activeAt = Date.now()
          touch(core, agent)
        }),
      ended(id, outcome) {
        const agent = core.trees.record(id)
        if (!agent) return
        core.runs.get(id)?.calls.delete(outcome.id)
        core.runs.get(id)?.repeats.add(outcome)
        // A one-shot child is never listed, so its work goes on the receipt of the agent that called it.
        for (const each of core.trees.of(agent).lineage(id)) {
          tallyCall(each.tally, outcome)
          each.activeAt = Date.now()
          touch(core, each)
          if (!each.oneShot) break
        }
      },
      reported: (id, text) =>
        inRun(id, (agent, run) => {
          run.reported(text)
          saveAnswer(core, agent)
          if (agent.governed && core.kinds.of(agent).settings.autoReport) reportProgress(core, agent, text)
          return agent.governed
        }) ?? false,
      asks: (id, questions, signal) =>
        inRun(id, (agent) => (agent.governed ? relayQuestions(core, agent, questions, signal) : undefined)),
    },
  }
}
