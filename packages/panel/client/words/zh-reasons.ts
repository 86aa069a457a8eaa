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
  [/^for a person to answer its question$/, '等待你回答它的问题'],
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
