/** The runtime words its reasons for the model, in English. */
const REASONS: [RegExp, string][] = [
  [/^its token budget is used up \((.+) of (.+)\)$/, 'token 预算已用完（$1 / $2）'],
  [/^the token budget of (.+) is used up \((.+) of (.+)\)$/, '$1 的 token 预算已用完（$2 / $3）'],
  [/^it repeated the same call .*\(limit (\d+) calls\)$/, '反复进行同一调用且结果相同（上限 $1 次）'],
  [
    /^it repeated a cycle of (\d+) calls .*\(limit (\d+) calls\)$/,
    '反复循环 $1 个调用且结果相同（上限 $2 次）',
  ],
  [/^it stalled: the model sent nothing for (.+)$/, '模型已有 $1 没有输出'],
  [/^it ended with no answer$/, '结束时没有给出回答'],
  [/^it ended with reasoning and no answer$/, '结束时只有思考过程，没有回答'],
  [/^for its own agents$/, '等待它自己的智能体'],
  [/^for a person to approve (.+)$/, '等待你批准 $1'],
  [/^for an answer to its question$/, '等待你回答它的问题'],
  [/^its room is paused$/, '所在房间已暂停'],
  [/^a person asked for it$/, '应用户要求'],
  [/^the chair asked for it$/, '应主持人要求'],
  [/^(\d+) messages were sent with no task completed$/, '已发送 $1 条消息，但没有完成任何任务'],
  [/^agents made (\d+) posts with no word .*$/, '智能体已连发 $1 条消息，其间没有用户发言，也没有完成任务'],
  [/^stopped by a person$/, '由用户停止'],
  [/^stopped by (its parent|an ancestor)$/, '由上级停止'],
  [/^(".+") was stopped$/, '随 $1 一同停止'],
  [/^the host went down under it$/, '运行时宿主退出了'],
  [/^the host was stopped with Ctrl-C$/, '宿主被 Ctrl-C 停止'],
  [/^files changed by shell commands are not seen$/, '不含由 shell 命令改动的文件'],
]

/** A reason that is not listed, such as a provider's error, is shown as it came. */
export function reasonInChinese(reason: string): string {
  const known = REASONS.find(([pattern]) => pattern.test(reason))
  return known ? reason.replace(...known) : reason
}

const VERBS: Record<string, string> = {
  added: '添加了',
  started: '开始了',
  claimed: '认领了',
  completed: '完成了',
  failed: '未能完成',
  freed: '释放了',
  edited: '编辑了',
}

const EVENTS: [RegExp, string][] = [
  [/^The room was created$/, '房间已创建'],
  [/^The room was opened with (.+)$/, '房间已开启，成员：$1'],
  [/^The room (was resumed|is open again)$/, '房间已恢复'],
  [/^A person set the budget to (.+) tokens$/, '用户将预算设为 $1 token'],
  [/^([^"]+) added (t\d+ ".*") for (.+)$/, '$1 为 $3 添加了 $2'],
  [/^([^"]+) assigned (t\d+ ".*") to (.+)$/, '$1 将 $2 分配给 $3'],
  [/^([^"]+) posted (#\d+)$/, '$1 发出了消息 $2'],
  [/^([^"]+) is now called (.+)$/, '$1 改名为 $2'],
  [/^([^"]+) joined$/, '$1 加入了'],
  [/^([^"]+) left$/, '$1 离开了'],
  [/^([^"]+) has shut down$/, '$1 已结束工作'],
]

const CHANGES_OF_STATE: Record<string, string> = {
  'was paused': '房间已暂停',
  'is held': '房间已暂停投递',
  'is closing': '房间正在关闭',
}

/** A line of a room's timeline. */
export function eventInChinese(event: string): string {
  const line = event.replace(/^([^"]+?) \(person\) /, '$1（用户） ')
  const known = EVENTS.find(([pattern]) => pattern.test(line))
  if (known) return line.replace(...known)
  return line
    .replace(
      /^The room (was paused|is held|is closing): (.+)$/,
      (_, state: string, why: string) => `${CHANGES_OF_STATE[state]}：${reasonInChinese(why)}`,
    )
    .replace(/^([^"]+) (\w+)(?= t\d+ ")/, (all, who: string, verb: string) =>
      VERBS[verb] ? `${who} ${VERBS[verb]}` : all,
    )
}
