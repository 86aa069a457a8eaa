import { type CommandSpec, asksForHelp, firstWord, formatReceipt, wholeNumber } from '@dsh-muster/runtime'
import { isFinished, taskLine, tasksOf } from '@dsh-muster/runtime/rooms'
import { number } from '@dsh-muster/runtime/text'
import type { Groups } from './group/groups.ts'
import { progressOf } from './group/progress.ts'
import type { Report } from './group/report.ts'
import { chairInstructions } from './wording.ts'

const HINT = '[team:] <briefing> | status | pause | resume [tokens] | close | help'

const HELP = `Have this conversation chair a room of agents.
/agents-group-work <briefing>: the chair chooses members and tasks
/agents-group-work <team>: <briefing>: it starts a team from a file; /agents roles lists them
/agents-group-work status: the room, its members and its open tasks
/agents-group-work pause, resume [tokens], close
/agents-group-work reopen <task> [reason], cancel <task> [reason]`

const TASK_VERBS: Record<string, 'pending' | 'cancelled' | undefined> = {
  reopen: 'pending',
  cancel: 'cancelled',
}

function status(groups: Groups, id: string): Promise<string> {
  return groups.look(id, (group) => {
    const [totals, ...members] = progressOf(group)
    const open = tasksOf(group.room).filter((task) => !isFinished(task))
    return [`${group.room.name}: ${totals}`, ...members, ...open.map(taskLine)].join('\n')
  })
}

const closed = ({ room, tasks, tokens, members, transcript }: Report): string =>
  [
    `${room}: closed · ${tasks.completed} of ${tasks.completed + tasks.open.length} tasks completed · ${number(tokens)} tokens`,
    ...tasks.open,
    ...members.map(({ name, receipt }) => `\n${name}: ${receipt.ended}\n${formatReceipt(receipt)}`),
    `\nTranscript: ${transcript}`,
  ].join('\n')

/** `/agents-group-work`. A briefing may begin with one of the verbs, so a verb counts only when it stands alone. */
export const groupCommand = (groups: Groups): CommandSpec => ({
  name: 'agents-group-work',
  description: 'Have this conversation chair a room of agents',
  hint: HINT,
  async run(input, session) {
    const { id } = session
    const [verb, rest] = firstWord(input)
    if (verb === 'resume' && /^[\d\s.,_km-]*$/i.test(rest.normalize('NFKC'))) {
      await groups.resume(id, 'person', wholeNumber('number of tokens', rest))
      return status(groups, id)
    }
    const [task, reason] = firstWord(rest)
    if (Object.hasOwn(TASK_VERBS, verb) && (task === '' || /^#?t?\d+$/.test(task))) {
      await groups.updateForPerson(id, task, { status: TASK_VERBS[verb], reason })
      return status(groups, id)
    }
    if (rest === '') {
      if (asksForHelp(verb) || (verb === '' && !groups.of(id))) return HELP
      if (verb === 'pause') await groups.pause(id, 'person')
      if (verb === 'close') return closed(await groups.closeFor(id, { code: 'closed-by-person' }, false))
      if (['', 'status', 'pause'].includes(verb)) return status(groups, id)
    }
    const team = await groups.brief(session, input, chairInstructions())
    return `${team ? `The team ${team} is at work, and this conversation chairs it.` : 'This conversation will chair a room.'} /agents-group-work status shows how it stands.`
  },
})
