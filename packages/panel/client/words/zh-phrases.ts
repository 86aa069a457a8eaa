// The runtime's table of phrases in Chinese. The types see to it that no code is missing.
import {
  type PANEL_ERRORS,
  type PhraseOf,
  type Reason,
  type REASONS,
  type Refusal,
  type TIMELINE,
  type TimelineLine,
  type Translation,
  wordWith,
} from '@dsh-muster/runtime/phrases'
import { clock, money } from '@dsh-muster/runtime/text'

const whole = (value: number): string => value.toLocaleString('en-US')
const seconds = (ms: number): string => `${whole(Math.round(ms / 1000))} 秒`
const list = (items: readonly string[]): string =>
  items.slice(0, 30).join('、') + (items.length > 30 ? ' 等' : '')

const reasons: Translation<typeof REASONS> = {
  text: ({ text }) => text,
  'host-is-full': ({ limit }) => `DSH 的 maxActiveSubagents（${limit}）已满`,
  'too-many-working': ({ limit }) => `maxWorkingAgents（${limit}）已满`,
  'waits-for-agents': () => '等待它自己的智能体',
  'waits-for-approval': ({ tool }) => `等待你批准 ${tool}`,
  'waits-for-answer': () => '等待你回答它的问题',
  'waits-for-command': ({ command }) => `等待它的命令“${command}”`,
  'waits-for-check': () => '等待它的检查',
  'waits-for-provider': ({ cause, nextTryAt }) =>
    `等待模型服务恢复，将于 ${clock(nextTryAt)} 重试（${cause}）`,
  'outage-too-long': ({ hours, cause }) => `模型服务已持续故障 ${hours} 小时（${cause}）`,
  'no-credit': ({ provider, cause }) => `${provider} 的账户余额不足（${cause}）`,
  'bad-key': ({ provider, cause }) => `${provider} 不接受当前密钥（${cause}）`,
  ceiling: ({ budget, currency }) =>
    `自你上次发言以来，该对话已用完 unattendedBudget（${currency ? money(budget, currency) : `${whole(budget)} token`}）`,
  'out-of-tokens': ({ spent, budget }) => `token 预算已用完（${whole(spent)} / ${whole(budget)}）`,
  'ancestor-out-of-tokens': ({ name, spent, budget }) =>
    `“${name}”的 token 预算已用完（${whole(spent)} / ${whole(budget)}）`,
  repeats: ({ cycle, limit }) =>
    `${cycle === 1 ? '反复进行同一调用' : `反复循环 ${cycle} 个调用`}且结果相同（上限 ${limit} 次）`,
  stalled: ({ ms }) => `模型连续两次 ${seconds(ms)}没有输出`,
  'no-answer': () => '结束时没有给出回答',
  'only-reasoning': () => '结束时只有思考过程，没有回答',
  'cut-off': () => '回复达到模型的长度上限而被截断',
  'turn-failed': ({ code, message }) => `${code}：${message}`,
  'turn-refused': () => '另一个插件拒绝了它的步骤',
  'turn-ended': ({ kind }) => `本轮以“${kind}”结束`,
  'not-started': ({ cause }) => `无法启动：${cause}`,
  'too-deep': ({ depth, limit }) => `它将在第 ${depth} 层运行，而上限是 ${limit}`,
  'directory-gone': ({ path }) => `它的目录 ${path} 已不存在`,
  'check-failed': ({ command, exit, times }) => `它的检查“${command}”失败了 ${times} 次（${exit}）`,
  'check-not-started': ({ command, cause }) => `它的检查“${command}”无法启动：${cause}`,
  'timed-out': ({ ms }) => `运行 ${seconds(ms)}后超时`,
  'stopped-by-person': () => '由用户停止',
  'stopped-by-parent': () => '由上级停止',
  'stopped-by-ancestor': () => '由上级停止',
  'stopped-by-plugin': () => '由另一个插件停止',
  'all-stopped': () => '用户停止了全部智能体',
  archived: () => '所在对话已归档',
  'workspace-removed': () => '所在对话的工作区已移除',
  'ancestor-stopped': ({ name }) => `随“${name}”一同停止`,
  'conversation-closed': () => '所在对话已关闭',
  'turn-interrupted': () => '本轮被打断',
  'never-started': () => '从未开始',
  'host-down': () => '运行时宿主退出了',
  'ctrl-c': () => '宿主被 Ctrl-C 停止',
  'run-ended-first': () => '整次运行先于它结束',
  'run-is-over': () => '启动它的那次运行已结束',
  'row-not-loaded': ({ row }) => `被中断，且配置行 ${row} 未加载`,
  'resume-is-off': () => '宿主退出了，且 resumeAfterRestart 已关闭',
  'down-too-long': ({ hours }) => `宿主退出已超过 ${hours} 小时`,
  'not-reopened': ({ cause }) => `宿主退出了，且无法重新打开所在对话：${cause}`,
  'crash-loop': ({ times }) => `连续 ${times} 次随宿主崩溃`,
  'room-paused': () => '所在房间已暂停',
  'room-closed': () => '所在房间已关闭',
  'removed-from-room': () => '已被移出房间',
  'no-longer-in-room': () => '它的房间已关闭，或它已被移出',
  'nothing-to-do': () => '还没有要做的事',
  'group-work-off': () => '小组协作已关闭',
  'paused-by-person': () => '应用户要求',
  'paused-by-chair': () => '应主持人要求',
  'closed-by-person': () => '由用户关闭',
  'closed-by-chair': () => '由主持人关闭',
  'group-chatter': ({ limit }) => `已发送 ${limit} 条消息，但没有完成任何任务`,
  'team-chatter': ({ limit }) => `智能体已连发 ${limit} 条消息，其间没有用户发言，也没有完成任务`,
  'shell-writes-unseen': () => '不含由 shell 命令改动的文件',
  'more-writes': ({ count }) => `另有 ${count} 次写入未列出`,
  'more-files': ({ count }) => `另有 ${count} 个文件未列出`,
  'left-out-of-merge': ({ count }) => `${count} 个路径不会被合并`,
  'last-call-unseen': () => '最后一次调用的改动可能未列出',
  'unmerged-below': ({ names }) => `不含其下级尚未合并的改动：${list(names)}`,
  'disk-unchecked': ({ cause }) => `无法检查磁盘：${cause}`,
}

export const reasonInChinese = (reason: Reason): string => wordWith<typeof REASONS>(reasons, reason)

const ORIGINS = { agent: '', person: '（用户）', external: '（外部）' }
const DEEDS = {
  added: '添加了',
  started: '开始了',
  claimed: '认领了',
  completed: '完成了',
  failed: '未能完成',
  cancelled: '取消了',
  freed: '释放了',
  edited: '编辑了',
  assigned: '分配了',
  reset: '退回了',
}

const timeline: Translation<typeof TIMELINE> = {
  text: ({ text }) => text,
  created: () => '房间已创建',
  opened: ({ members }) => `房间已开启，成员：${members.join('、')}`,
  paused: ({ reason }) => `房间已暂停：${reasonInChinese(reason)}`,
  resumed: () => '房间已恢复',
  held: ({ reason }) => `房间已暂停投递：${reasonInChinese(reason)}`,
  'open-again': () => '房间已恢复',
  closing: ({ reason }) => `房间正在关闭：${reasonInChinese(reason)}`,
  'budget-set': ({ budget }) => `用户将预算设为 ${whole(budget)} token`,
  joined: ({ name }) => `${name} 加入了`,
  left: ({ name }) => `${name} 离开了`,
  renamed: ({ name, to }) => `${name} 改名为 ${to}`,
  'new-owner': ({ name }) => `${name} 成为房间的所有者`,
  'shut-down': ({ name }) => `${name} 已结束工作`,
  'member-failed': ({ name }) => `${name} 失败了`,
  'member-stopped': ({ name }) => `${name} 被停止`,
  posted: ({ name, origin, post }) => `${name}${ORIGINS[origin]} 发出了消息 #${post}`,
  task({ name, origin, deed, task, owner }) {
    const who = name + ORIGINS[origin]
    if (!owner) return `${who} ${DEEDS[deed]} ${task}`
    return deed === 'assigned' ? `${who} 将 ${task} 分配给 ${owner}` : `${who} 为 ${owner} 添加了 ${task}`
  },
  replaced: ({ name, by }) => `${by} 接替了 ${name}`,
  'sent-back': ({ name, task, reason }) => `${name} 退回了 ${task}：${reason}`,
  'check-failed': ({ task, exit }) => `${task} 的检查未通过（${exit}）`,
  'removed-by-owner': ({ name, by }) => `${by} 将 ${name} 移出了房间`,
}

export const eventInChinese = (line: TimelineLine): string => wordWith<typeof TIMELINE>(timeline, line)

const NOUNS: Record<string, string> = { message: '消息', title: '标题', description: '说明' }
const noun = (what: string): string => NOUNS[what] ?? what

const errors: Translation<typeof PANEL_ERRORS> = {
  empty: ({ what }) => `${noun(what)}不能为空。`,
  'too-long': ({ what, length, limit }) =>
    `${noun(what)}有 ${length} 个字符，上限是 ${limit}。请缩短，或把较长的部分放进文件。`,
  'bad-request/endpoint': ({ method }) => `没有名为 ${method} 的接口。`,
  'bad-request/payload': ({ faults }) => `请求无效：${list(faults)}。`,
  'host-unsupported': ({ lack }) =>
    `Muster 的智能体不可用：宿主缺少 ${lack}。请使用 Muster 支持的 DSH 版本。`,
  'conversation-closed': ({ id }) => `对话 ${id} 未打开。`,
  'conversation-closed/profile': () => '在此配置中，只有客户端才能打开对话。',
  'ledger-damaged': ({ path, cause }) =>
    `Muster 的账本 ${path} 已损坏（${cause}），文件保持原样。请从备份恢复，或将其移走以使用新账本。`,
  'ledger-unwritable': ({ path, cause }) =>
    `无法写入 Muster 的账本 ${path}（${cause}）。请确认磁盘未满且文件夹可写，然后重试。`,
  'ledger-locked': ({ path }) => `Muster 的账本 ${path} 被另一个程序锁定。请关闭该程序后重试。`,
  'ledger-closed': () => 'Muster 正在关闭，请在它恢复后重试。',
  'ledger-newer': ({ path, format, latest }) =>
    `账本 ${path} 的格式为 ${format}，此版本最高支持 ${latest}。请升级 Muster；文件保持原样。`,
  'ledger-in-use': ({ path }) => `账本 ${path} 需要升级，但另一个宿主正在使用它。请关闭该宿主后重试。`,
  'store-unavailable': ({ cause }) => `房间的存储不可用：${cause}`,
  'unknown-agent/page': () => '没有这个智能体，请刷新页面。',
  'owned-elsewhere': () => '此对话的智能体正在另一个 DSH 进程中工作。请在那里操作，或等它们结束。',
  'one-shot': ({ name }) => `“${name}”只在其上级的一次调用中运行。请给它的上级发消息。`,
  'already-working': ({ name }) => `“${name}”仍在工作。如需更改预算，请给出 token 数。`,
  'cannot-continue': ({ name, cause }) =>
    `消息未发送，“${name}”的状态不变：DSH 无法打开它的对话（${cause}）。结果仍然保留，请启动新的智能体。`,
  'bad-budget/spent': ({ spent }) => `它已用掉 ${whole(spent)} token。预算是总量，请给出更大的数。`,
  'bad-budget/built-in': ({ name }) => `“${name}”由宿主自带的工具启动，没有 token 预算。`,
  'out-of-tokens': ({ name, holder, reason }) =>
    `“${name}”无法继续：${reasonInChinese(reason)}。请提高“${holder}”的预算。`,
  'mailbox-full': ({ limit }) => `已有 ${whole(limit)} 条消息在等它阅读。请先让它读完。`,
  'not-pending': ({ name }) => `“${name}”已看到这条消息，无法撤回。请另发一条更正。`,
  'stop-not-stored': ({ name, cause }) =>
    `“${name}”已停止，但在以下问题解决之前，重启后它会继续运行：${cause}`,
  'no-fence': () => '隔离此智能体的包未加载。请启用它再合并。',
  'no-folder': () => '此智能体没有自己的文件夹。',
  'directory-gone': ({ path }) =>
    `它的目录 ${path} 已不存在。如果它被移动或改名，请放回原处后重试；改动仍然保留。`,
  'folder-lost': ({ path }) =>
    `它的文件夹 ${path} 已不存在，尚未合并的改动也随之丢失。请恢复该文件夹，或放弃它的改动。`,
  'version-damaged': ({ path }) => `没有改动任何文件：${path} 的一个已存版本已损坏或丢失。`,
  discarded: ({ name }) => `“${name}”的改动已被放弃。`,
  'needs-naming/moved': ({ moves }) =>
    `没有改动任何文件：这些文件被移到了 git 忽略的路径，合并只会删除它们：${list(moves)}。请让上级按名称合并。`,
  'needs-naming/ignored': ({ paths }) =>
    `没有改动任何文件：合并会删除 git 忽略的文件：${list(paths)}。如确有此意，请让上级按名称合并。`,
  'needs-naming/most': ({ count, given }) =>
    `没有改动任何文件：合并会删除 ${given} 个文件中的 ${count} 个。如确有此意，请让上级按名称合并。`,
  'bad-project-file': ({ path, cause }) => `${path} 无法使用，因此没有改动任何文件：${cause}`,
  'check-failed': ({ command, exit, output }) =>
    `没有合并。工作区能通过项目的检查“${command}”，加入这些改动后则不能（${exit}）：\n${output}`,
  'check-not-started': ({ command, cause }) => `没有合并，因为项目的检查“${command}”无法启动：\n${cause}`,
  'conflict/markers': ({ paths }) => `这些文件中仍有冲突标记，因此没有改动任何文件：${list(paths)}。`,
  'conflict/undo': ({ conflicts }) => `这些文件在合并后又有改动，因此没有撤销：${list(conflicts)}。`,
  'read-only/panel': () => '所在对话是只读的，因此没有写入任何内容。请先在那里更改权限模式。',
  'outside-workspace': ({ path }) =>
    `没有写入任何内容：${path} 不在此对话可写入的工作区内。你可以更改它的权限模式。`,
  'outside-workspace/paths': ({ paths }) =>
    `没有写入任何内容：这些改动不在此对话可写入的工作区内：${list(paths)}。你可以更改它的权限模式。`,
  'still-running': ({ name }) => `“${name}”仍在工作。请等它结束，或停止它。`,
  'no-change': ({ path }) => `它没有改动 ${path}。`,
  'no-merge': ({ name }) => `${name} 没有可撤销的合并。`,
  'merge-under-way': () => '另一个宿主正在此工作区中合并，请稍后重试。',
  conflict: ({ conflicts }) => `因有 ${conflicts.length} 处冲突，没有改动任何文件：${list(conflicts)}。`,
  'conflict/meanwhile': ({ path }) => `${path} 在合并期间发生了变化，因此没有改动任何文件。请重试。`,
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
  'check-failed/unknown': ({ command, exit, output }) =>
    `没有合并。加入这些改动后，项目的检查“${command}”未通过（${exit}）；不加入时检查没有得出结果：\n${output}`,
  'check-failed/task': ({ task, command, exit, output }) =>
    `${task} 的检查“${command}”未通过（${exit}），任务仍未完成：\n${output}`,
  retired: ({ name, reason }) => `“${name}”无法继续：${reasonInChinese(reason)}。它的结果仍然保留。`,
  'external-task/dependency': ({ task }) => `${task} 是外部智能体的卡片，其他任务不能依赖它。`,
  'external-task': ({ task, owner }) => `${task} 是外部智能体 ${owner} 的卡片，由它自己关闭。`,
  'task-finished': ({ task, owner }) => `${task} 已由 ${owner} 结束。`,
  'task-taken': ({ task, owner }) => `${task} 属于 ${owner}，请选择其他任务。`,
  'task-blocked': ({ task, blockers }) => `${task} 在等待 ${list(blockers)}。`,
}

/** Undefined for an error that only a tool or a command gives. */
export const refusalInChinese = (phrase: Refusal): string | undefined =>
  phrase.code in errors
    ? wordWith<typeof PANEL_ERRORS>(errors, phrase as PhraseOf<typeof PANEL_ERRORS>)
    : undefined
