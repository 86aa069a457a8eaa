import type { ROOM_ERRORS_IN_PANEL, Translation } from '@dsh-muster/runtime/phrases'
import { list, whole } from './format.ts'
import { reasonInChinese } from './reasons.ts'

export const roomErrors: Translation<typeof ROOM_ERRORS_IN_PANEL> = {
  'unknown-room': ({ typed }) => `没有名为“${typed}”的房间。`,
  'not-member': ({ typed }) => `此对话不是“${typed}”的成员。可用 /room join 加入。`,
  'unknown-member': ({ name, typed, known }) =>
    `“${name}”中没有名为“${typed}”的成员。现有成员：${list(known)}。`,
  'no-room/group': ({ transcript }) =>
    `此对话没有开启的房间。${transcript ? `上一个房间的记录在 ${transcript}` : ''}`,
  'room-closed': ({ name }) => `房间“${name}”已关闭。`,
  'room-closed/closing': () => '房间正在关闭。',
  'row-off': () => '该包已在此期间被关闭。',
  'not-chair': () => '只有小组可以暂停、恢复或关闭，且须在主持人的对话中操作。',
  'self-addressed': ({ name }) => `${name} 就是你自己，请选择其他成员。`,
  'bad-budget/room': ({ spent }) => `成员已用掉 ${whole(spent)} token。预算是总量，请给出更大的数。`,
  'out-of-tokens/room': ({ reason }) => `房间无法继续：${reasonInChinese(reason)}。请提高预算。`,
  'transcript-unwritable': ({ cause }) => `成员已结束，但无法写入记录（${cause}）。解决后请再次关闭房间。`,
  'unknown-task': ({ typed }) => `任务板上没有任务“${typed}”。`,
  'board-full': ({ limit }) => `已有 ${limit} 个未完成的任务，请先完成一些。`,
  cycle: ({ task }) => `新任务将是 ${task}，不能依赖它自己。`,
  'cycle/through': ({ task, other }) => `${task} 不能依赖 ${other}，否则会形成循环。`,
  'task-changed': ({ task }) => `${task} 在检查期间被重新打开、取消或转交，因此没有完成。`,
  'check-failed/task': ({ task, command, exit, output }) =>
    `${task} 的检查“${command}”未通过（${exit}），任务仍未完成：\n${output}`,
  retired: ({ name, reason }) => `“${name}”无法继续：${reasonInChinese(reason)}。它的结果仍然保留。`,
  'external-task/dependency': ({ task }) => `${task} 是外部智能体的卡片，其他任务不能依赖它。`,
  'external-task': ({ task, owner }) => `${task} 是外部智能体 ${owner} 的卡片，由它自己关闭。`,
  'task-finished': ({ task, owner }) => `${task} 已由 ${owner} 结束。`,
  'task-taken': ({ task, owner }) => `${task} 属于 ${owner}，请选择其他任务。`,
  'task-blocked': ({ task, blockers }) => `${task} 在等待 ${list(blockers)}。`,
}
