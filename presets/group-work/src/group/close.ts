import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import {
  isActive,
  messageOf,
  type Muster,
  MusterError,
  musterPath,
  type Reason,
  wordReason,
} from '@dsh-muster/runtime'
import { post, type Visit } from '@dsh-muster/runtime/rooms'
import { Group } from './group.ts'
import { type Report, reportOf } from './report.ts'
import { transcriptOf } from './transcript.ts'

const CLOSED: Reason = { code: 'room-closed' }

/** From here on no mail wakes an idle member. Those at work get one more step to finish in. */
function askToFinish(group: Group, reason: Reason): void {
  const { room } = group
  if (group.isEnding) return
  room.update({ state: 'closing', reason })
  room.log({ code: 'closing', params: { reason } })
  const request = JSON.stringify({ type: 'shutdown_request', reason: wordReason(reason) })
  for (const agent of group.agents) {
    room.mail.cancelWakes(agent.id)
    if (!isActive(agent)) continue
    group.note(agent.id, { shutdown: 'asked' })
    post(room, group.author(group.chair), request, room.member(agent.id), 'shutdown_request')
  }
}

async function saveTranscript(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await writeFile(path, text, { mode: 0o600, flush: true })
  } catch (error) {
    throw new MusterError('transcript-unwritable', { cause: messageOf(error) })
  }
}

/** Can be run again from the start, so a close that a crash cut off is simply repeated. */
export async function closeRoom(
  muster: Muster,
  visit: Visit,
  reason: Reason,
  waitMs: number,
): Promise<Report> {
  const { rooms, agents } = muster
  const change = <T>(work: (group: Group) => T): Promise<T> =>
    rooms.act(visit, 'agent', (room) => work(new Group(muster, room)))
  const members = await change((group) => {
    askToFinish(group, reason)
    return group.agents
  })
  await agents.until(() => !members.some(isActive), AbortSignal.timeout(waitMs)).catch(() => {})
  await Promise.all(members.map((agent) => agents.steering.stop(agent, visit.session, CLOSED)))
  for (const { id } of members.filter(({ status }) => status === 'paused')) agents.retire(id, CLOSED)

  const { report, text, transcript } = await rooms.look(visit, (room) => {
    const group = new Group(muster, room)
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
