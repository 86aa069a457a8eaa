import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { move } from '../../agents/lifecycle.ts'
import { receiptFor } from '../../agents/notices.ts'
import type { Receipt } from '../../agents/receipt.ts'
import { isActive, type Status } from '../../agents/record.ts'
import { messageOf, MusterError } from '../../errors.ts'
import { musterPath } from '../../host/home.ts'
import type { Muster } from '../../muster.ts'
import { post } from '../bus.ts'
import type { Visit } from '../rooms.ts'
import { tasksOf } from '../tasks.ts'
import { taskLine } from '../views.ts'
import { Group } from './group.ts'
import { isHeld } from './pause.ts'
import { transcriptOf } from './transcript.ts'

const CLOSED = 'its room was closed'

export interface Report {
  room: string
  reason: string
  tasks: { completed: number; open: string[] }
  tokens: number
  members: {
    name: string
    role: string
    status: Status
    /** Its name for `workspace_merge`, if it has a folder of its own. */
    worker?: string
    lastWords?: string
    receipt: Receipt
  }[]
  transcript: string
}

/** From here on no mail wakes an idle member. Those at work get one more step to finish in. */
function askToFinish(group: Group, reason: string): void {
  const { room } = group
  if (group.isEnding) return
  room.update({ state: 'closing', reason })
  room.log(`The room is closing: ${reason}`)
  const request = JSON.stringify({ type: 'shutdown_request', reason })
  for (const agent of group.agents) {
    room.mail.hush(agent.id)
    if (!isActive(agent)) continue
    group.note(agent.id, { shutdown: 'asked' })
    post(room, group.author(group.chair), request, room.member(agent.id), 'shutdown_request')
  }
}

function reportOf(group: Group): Omit<Report, 'transcript'> {
  const { room, core } = group
  const tasks = tasksOf(room)
  const open = tasks.filter(({ status }) => status !== 'completed')
  const members = group.members.flatMap(({ id, name, role }) => {
    const agent = group.agent(id)
    if (!agent) return []
    const { ownFolder, lastWords } = group.stateOf(id)
    const worker = ownFolder ? agent.name : undefined
    return [
      { name, role: role ?? '', status: agent.status, worker, lastWords, receipt: receiptFor(core, agent) },
    ]
  })
  return {
    room: room.name,
    reason: room.row.reason ?? '',
    tasks: { completed: tasks.length - open.length, open: open.map(taskLine) },
    tokens: group.tokens,
    members,
  }
}

async function saveTranscript(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await writeFile(path, text, { mode: 0o600, flush: true })
  } catch (error) {
    throw new MusterError(
      'transcript-unwritable',
      `The members have ended, but the transcript cannot be written (${messageOf(error)}). Mend that, then close the room again.`,
    )
  }
}

/** Can be run again from the start, so a close that a crash cut off is simply repeated. */
export async function closeRoom(
  { rooms, agents }: Muster,
  visit: Visit,
  reason: string,
  waitMs: number,
): Promise<Report> {
  const { core } = agents
  const change = <T>(work: (group: Group) => T): Promise<T> =>
    rooms.act(visit, 'agent', (room) => work(new Group(core, room)))
  const members = await change((group) => {
    askToFinish(group, reason)
    return group.agents
  })
  await core.pulse.until(() => !members.some(isActive), AbortSignal.timeout(waitMs)).catch(() => {})
  await Promise.all(members.map((agent) => agents.stop(agent, visit.session, CLOSED)))
  for (const agent of members.filter(isHeld)) move(core, agent, 'stopped', CLOSED)

  const { report, text, transcript } = await rooms.look(visit, (room) => {
    const group = new Group(core, room)
    const made = reportOf(group)
    return { report: made, text: transcriptOf(group, made), transcript: musterPath('rooms', `${room.id}.md`) }
  })
  await saveTranscript(transcript, text)
  await change((group) => {
    const { room } = group
    room.update({ state: 'closed' })
    group.set({ transcript })
    room.mail.discardAll(group.chairKey(''))
    for (const { id } of members) room.mail.discardAll(room.key(''), id)
  })
  return { ...report, transcript }
}
