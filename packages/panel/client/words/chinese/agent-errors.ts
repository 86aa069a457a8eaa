import type { AGENT_ERRORS_IN_PANEL, Translation } from '@dsh-muster/runtime/phrases'
import { whole } from './format.ts'
import { reasonInChinese } from './reasons.ts'

export const agentErrors: Translation<typeof AGENT_ERRORS_IN_PANEL> = {
  'unknown-agent/page': () => '没有这个智能体，请刷新页面。',
  'owned-elsewhere': () => '此对话的智能体正在另一个 DSH 进程中工作。请在那里操作，或等它们结束。',
  'one-shot': ({ name }) => `“${name}”只在其上级的一次调用中运行。请给它的上级发消息。`,
  'already-working': ({ name }) => `“${name}”仍在工作。如需更改预算，请给出 token 数。`,
  'moved-on': ({ name }) => `未执行任何操作：“${name}”的状态已经变了。请先查看它现在的状态。`,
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
}
