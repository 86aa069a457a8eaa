import { type TIMELINE, type TimelineLine, type Translation, wordWith } from '@dsh-muster/runtime/phrases'
import { whole } from './format.ts'
import { reasonInChinese } from './reasons.ts'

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
  'sent-back': ({ name, origin = 'agent', task, reason }) =>
    `${name}${ORIGINS[origin]} 退回了 ${task}：${reason}`,
  'check-failed': ({ task, exit }) => `${task} 的检查未通过（${exit}）`,
  'removed-by-owner': ({ name, by, origin = 'agent' }) => `${by}${ORIGINS[origin]} 将 ${name} 移出了房间`,
}

export const eventInChinese = (line: TimelineLine): string => wordWith<typeof TIMELINE>(timeline, line)
