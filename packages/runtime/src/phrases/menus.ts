// What the host's menus show of Muster in Chinese. The English is where each command and preset is defined.

export const COMMANDS_IN_CHINESE: Record<string, string> = {
  agents: '查看、指挥、停止当前会话的智能体，并读取其结果',
  'agents-group-work': '让当前会话主持一个智能体小组',
  room: '与其他会话共享消息和任务',
  'verify-session': '根据 DSH 的日志，报告当前会话及其智能体的情况',
}

export const PRESETS_IN_CHINESE: Record<string, { name: string; description: string }> = {
  'root-planner': {
    name: '统筹模式',
    description: '主会话负责规划、决策与合并；各智能体在自己的项目副本中读取、修改和运行。',
  },
  'group-work': {
    name: '小组模式',
    description: '主持人召集一组共享消息和任务的智能体，跟进进展并汇报结果。',
  },
}
