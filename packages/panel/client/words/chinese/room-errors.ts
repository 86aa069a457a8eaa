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
  'not-chair': () => '只有小组支持此操作，且须在主持人的对话中进行。',
  'self-addressed': ({ name }) => `${name} 就是你自己，请选择其他成员。`,
  'bad-budget/room': ({ spent }) => `成员已用掉 ${whole(spent)} token。预算是总量，请给出更大的数。`,
  'out-of-tokens/room': ({ reason }) => `房间无法继续：${reasonInChinese(reason)}。请提高预算。`,
  'transcript-unwritable': ({ cause }) => `成员已结束，但无法写入记录（${cause}）。解决后请再次关闭房间。`,
  'unknown-task': ({ typed }) => `任务板上没有任务“${typed}”。`,
  'board-full': ({ limit }) => `已有 ${limit} 个未完成的任务，请先完成一些。`,
  cycle: ({ task }) => `新任务将是 ${task}，不能依赖它自己。`,
  'cycle/through': ({ task, other }) => `${task} 不能依赖 ${other}，否则会形成循环。`,
  'task-unfinished': ({ task }) => `${task} 尚未结束，无需重新打开。`,
  'task-changed': ({ task }) => `${task} 在检查期间被重新打开、取消或转交，因此没有完成。`,
  'check-failed/task': ({ task, command, exit, output }) =>
    `${task} 的检查“${command}”未通过（${exit}），任务仍未完成：\n${output}`,
  retired: ({ name, reason }) => `“${name}”无法继续：${reasonInChinese(reason)}。它的结果仍然保留。`,
  'external-task/dependency': ({ task }) => `${task} 是外部智能体的卡片，其他任务不能依赖它。`,
  'external-task': ({ task, owner }) => `${task} 是外部智能体 ${owner} 的卡片，由它自己关闭。`,
  'task-finished': ({ task, owner }) => `${task} 已由 ${owner} 结束。`,
  'task-taken': ({ task, owner }) => `${task} 属于 ${owner}，请选择其他任务。`,
  'task-blocked': ({ task, blockers }) => `${task} 在等待 ${list(blockers)}。`,
  'unknown-room/any': ({ typed }) => `没有名为“${typed}”的房间。`,
  'room-exists': ({ name }) => `已有名为“${name}”的房间。请加入它，或换一个名字。`,
  'too-many-rooms': ({ count }) => `已有 ${count} 个房间，达到上限（maxRooms）。请先删除一个。`,
  'too-many-rooms/joined': ({ count }) =>
    `此对话已加入 ${count} 个房间，达到上限（maxRoomsPerMember）。请先离开一个。`,
  'room-full': ({ name, limit }) => `“${name}”已满：最多 ${limit} 名成员（maxMembersPerRoom）。`,
  'not-a-root': () => '子代理不能加入房间。请在启动它的对话中加入。',
  'bad-name': ({ name }) => `“${name}”是保留字或含有括号，请换一个名字。`,
  'name-taken': ({ name }) => `已有成员名为“${name}”，请换一个名字。`,
  'bad-name/member': ({ name }) =>
    `“${name}”不能用作成员名。请使用 1 到 32 个文字、数字、_ 或 -，并以文字或数字开头；“chair”指主持人。`,
  'bad-members': ({ count, limit }) => `小组可以有 1 到 ${limit} 名成员（maxMembers），不能是 ${count} 名。`,
  'self-addressed/chair': () => '主持人不能离开小组。请改为关闭小组。',
  'not-owner/remove': ({ name }) => `只有“${name}”的所有者可以移除成员。`,
  'unknown-member/left': ({ name }) => `${name} 已离开房间，请选择其他成员。`,
  'no-transcript': () => '小组关闭后才有记录。',
  'no-transcript/unreadable': ({ cause }) => `无法读取记录（${cause}）。`,
}
