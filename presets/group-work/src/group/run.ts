import { type AgentType, detach, hoursAgo, isActive, unlessUnreadable } from '@dsh-muster/runtime'
import { chairsClosingText, closingText } from './closing-text.ts'
import { checkOf } from './completions.ts'
import { type Group, GROUP_ROW } from './group.ts'
import type { Groups } from './groups.ts'
import { handOver } from './handover.ts'
import { beginWithoutTasks } from './open.ts'
import { brakeOnBudget, isHeld, isOutOfTokens, release, ROOM_PAUSED, ROW_OFF } from './pause.ts'
import { print, printProgress } from './progress.ts'
import { groupRules } from './rules.ts'
import { checkIdle, memberEnded, tasksInHand } from './supervise.ts'

const REMINDER_CHARS = 24_000
const RESTARTED =
  'The host went down during your turn. See with room_debug how the room stands, then carry on.'

/** Stores something that has happened to the group of `id`, if it is in one. */
function record(groups: Groups, id: string, work: (group: Group) => void): void {
  if (!unlessUnreadable(() => groups.of(id))) return
  groups.muster.ledger.record(() => {
    const group = groups.of(id)
    if (group) work(group)
  })
}

/** Members as agents: the room decides when they are held, and what the chair hears of their endings. */
function memberType(groups: Groups, off: AbortSignal): AgentType {
  const { rooms, host } = groups.muster
  return {
    row: GROUP_ROW,
    settings: groups.settings,
    slots: { max: Infinity, maxQueued: 0, per: 'root' },
    mayEndSilently: true,
    seesSiblings: true,
    beforeStep: (agent) => handOver(groups, agent),
    isChecked({ id }) {
      const group = groups.of(id)
      return (
        group !== undefined && tasksInHand(group, id).some((task) => checkOf(group, task, id) !== undefined)
      )
    },
    // One that was done when its room closed can still be asked about its work.
    whyRetired({ id, status, phase }) {
      const last = phase.name === 'continued' ? phase.earlierOutcome.status : status
      const wasHalted = last !== 'done' && !isActive({ status: last })
      return wasHalted && !off.aborted && !groups.of(id) ? { code: 'no-longer-in-room' } : undefined
    },
    brake({ id }) {
      if (off.aborted && !host.process.closing) return ROW_OFF
      const group = groups.of(id)
      if (!group) return undefined
      if (!isOutOfTokens(group)) return group.room.stored.state === 'paused' ? ROOM_PAUSED : undefined
      record(groups, id, brakeOnBudget)
      return ROOM_PAUSED
    },
    notice({ agent, notice }) {
      const group = unlessUnreadable(() => groups.of(agent.id))
      return isHeld(agent) ||
        agent.reason?.code === 'removed-from-room' ||
        (group && (group.isEnding || agent.status === 'done'))
        ? undefined
        : notice
    },
    ended(id, status) {
      const group = groups.of(id)
      if (group) memberEnded(group, id, status)
    },
    unfinishedRoots: () => rooms.all('group').map(({ stored }) => stored.owner),
  }
}

/** Does what a crash, or a change of settings, has left undone in a chair's room. Its members resume as any agent does. */
function takeUp(groups: Groups, chair: string, lastProfile: string | undefined): void {
  const { sessions, process } = groups.muster.host
  const { resumeWithinHours } = groups.settings
  const resumeAfterRestart = groups.settings.resumeAfterRestart || process.runRoot === chair
  record(groups, chair, (group) => {
    const since = lastProfile === process.profile && !sessions.isRunning(chair) && group.state.chairBusySince
    const wake = resumeAfterRestart && Number(since || 0) > hoursAgo(resumeWithinHours)
    if (since) group.set({ chairBusySince: undefined })
    if (group.isEnding)
      return group.room.ledger.afterCommit(() => groups.closeFor(chair, { code: 'closed-by-chair' }, wake))
    if (since) group.tellChair('restart', RESTARTED, wake)
    if (group.room.stored.state === 'open' && (resumeAfterRestart || lastProfile === undefined))
      release(group, isHeld)
    if (!resumeAfterRestart) return lastProfile === undefined || groups.completions.abandon(group)
    groups.completions.takeUp(group)
    checkIdle(group)
  })
}

function follow(groups: Groups): (() => void)[] {
  const { host, agents, rooms } = groups.muster
  const isMember = (id: string): boolean => agents.get(id)?.row === GROUP_ROW
  const noteTurn = (id: string, chairBusySince: number | undefined): void => {
    if (agents.holds(id)) record(groups, id, (group) => group.set({ chairBusySince }))
  }
  return [
    host.events.replied.on((id, { text, calls }) => {
      if (calls.length > 0) return
      if (isMember(id)) record(groups, id, (group) => closingText(group, id, text))
      else if (agents.holds(id))
        record(groups, id, (group) => {
          chairsClosingText(group, text)
          beginWithoutTasks(group)
        })
    }),
    rooms.changed.on(() => groups.completions.stopOvertaken()),
    agents.events.on((event) => {
      if (event.type === 'taken-up') return takeUp(groups, event.root, event.profile)
      if (event.type === 'put-away')
        return groups.of(event.root) && groups.closeFor(event.root, event.reason, false)
      if (event.type !== 'status' || event.agent.row !== GROUP_ROW || host.process.closing) return
      record(groups, event.agent.id, (group) => {
        checkIdle(group)
        group.room.ledger.afterCommit(() => rooms.changed.emit(group.room.id))
      })
    }),
    host.events.running.on((id) => noteTurn(id, Date.now())),
    host.events.idle.on((id) => host.process.closing || noteTurn(id, undefined)),
    host.process.interrupted.on(() => agents.held.forEach(({ root }) => noteTurn(root, undefined))),
  ]
}

function showProgress(groups: Groups): () => void {
  const { rooms, agents } = groups.muster
  const { progressLines, progressIntervalMs, verbose } = groups.settings
  const printAll = (): void => {
    for (const { root } of agents.held.filter(({ active }) => active.length > 0)) {
      const group = groups.of(root)
      if (group) printProgress(group)
    }
  }
  const timer = progressLines
    ? setInterval(() => detach('a progress line', printAll), progressIntervalMs).unref()
    : undefined
  const off = rooms.logged.on(({ kind, name }, line) => verbose && kind === 'group' && print(name, line))
  return () => {
    clearInterval(timer)
    off()
  }
}

/** Turns group work on, and returns what turns it off. */
export function runGroups(groups: Groups): () => void {
  const { rooms, agents, briefs } = groups.muster
  const off = new AbortController()
  const remind = (id: string): string | undefined =>
    groups.partOf(id) && groups.wording.reminder(id, groups.of(id))
  const undo = [
    rooms.addKind('group', groupRules(groups)),
    agents.addType(memberType(groups, off.signal)),
    briefs.add('group work', remind, REMINDER_CHARS),
    showProgress(groups),
    ...follow(groups),
  ]
  for (const { root } of agents.held) takeUp(groups, root, undefined)
  return () => {
    off.abort()
    for (const each of undo) each()
  }
}
