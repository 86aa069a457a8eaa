import type { COMMON_ERRORS_IN_PANEL, Translation } from '@dsh-muster/runtime/phrases'
import { list } from './format.ts'

const NOUNS: Record<string, string> = {
  message: '消息',
  title: '标题',
  description: '说明',
  reason: '原因',
  name: '名字',
  'room name': '房间名',
}
const noun = (what: string): string => NOUNS[what] ?? what

export const commonErrors: Translation<typeof COMMON_ERRORS_IN_PANEL> = {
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
  'ledger-old-node': ({ node }) =>
    `Node ${node} 自带的 SQLite 可能损坏多个进程共用的文件，因此 Muster 没有打开账本。请将 Node 升级到 22.22.3、24.15、26 或各自的后续版本。`,
  'ledger-in-use': ({ path }) => `账本 ${path} 需要升级，但另一个宿主正在使用它。请关闭该宿主后重试。`,
  'store-unavailable': ({ cause }) => `房间的存储不可用：${cause}`,
}
