import type { Refusal } from '@dsh-muster/runtime/phrases'
import { number } from '@dsh-muster/runtime/text'
import type { WithReason } from '../../src/protocol.ts'
import { refusalInChinese } from './chinese/errors.ts'
import { reasonInChinese } from './chinese/reasons.ts'

export const en = {
  locale: 'en',
  /** Days, hours, minutes, seconds. */
  units: ['d', 'h', 'm', 's'],
  justNow: 'just now',
  ago: (time: string) => `${time} ago`,
  /** The runtime words these in English itself. */
  reason: ({ reason, cause }: WithReason) =>
    (cause?.code.startsWith('waits-') ? `waiting ${reason}` : reason)?.replace(/^./, (first) =>
      first.toUpperCase(),
    ),
  refusal: ({ message }: { message: string; phrase?: Refusal }) => message,
  close: 'Close',
  back: 'Back',
  cancel: 'Cancel',
  copyJson: 'Copy as JSON',
  exportJson: 'Export as JSON',
  copy: 'Copy',
  copied: 'Copied',
  copyRefused: 'The browser refused the clipboard. Use Export instead.',
  showMore: (count: number) => `Show more (${number(count)} left)`,
  loading: 'Loading…',
  retry: 'Try now',
  disconnected: 'Disconnected',
  disconnectedHelp: (time: string) =>
    `DSH has not answered since ${time}. Start it again on the same port, and this panel reconnects by itself.`,
  failed: 'Muster cannot read its records',
  noAnswer: 'DSH did not answer, so this may not have happened. Check once it is back.',
  you: 'You',
  image: 'image',
}

export const zh: typeof en = {
  locale: 'zh-CN',
  units: ['天', '小时', '分', '秒'],
  justNow: '刚刚',
  ago: (time) => `${time.replace(/分$/, '分钟')}前`,
  reason: ({ cause }) => cause && reasonInChinese(cause),
  refusal: ({ message, phrase }) => (phrase && refusalInChinese(phrase)) ?? message,
  close: '关闭',
  back: '返回',
  cancel: '取消',
  copyJson: '复制为 JSON',
  exportJson: '导出为 JSON',
  copy: '复制',
  copied: '已复制',
  copyRefused: '浏览器不允许写入剪贴板，请改用导出。',
  showMore: (count) => `显示更多（还有 ${count} 个）`,
  loading: '加载中…',
  retry: '立即重试',
  disconnected: '连接已断开',
  disconnectedHelp: (time) => `DSH 自 ${time} 起没有响应。在同一端口重新启动后，面板会自动重连。`,
  failed: 'Muster 无法读取记录',
  noAnswer: 'DSH 没有响应，此操作可能未生效。请在恢复连接后确认。',
  you: '你',
  image: '图片',
}
