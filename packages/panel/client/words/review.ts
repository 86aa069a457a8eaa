import { plural } from '@dsh-muster/runtime/text'

export const en = {
  result: {
    title: 'Result',
    partial: 'Partial',
    reasoningOnly: 'Reasoning only',
    none: 'It gave no answer.',
    noneYet: 'No answer yet.',
  },

  check: {
    title: 'Check',
    verdicts: { passed: 'Passed', failed: 'Failed', 'not started': 'Could not start', 'not run': 'Not run' },
    filesSince: {
      unchanged: 'It changed no file afterwards',
      changed: 'Files have changed since',
      'may have changed': 'Files may have changed since',
    },
    testsChanged: 'Tests changed',
    merge: 'Merge',
    merges: {
      passed: "The project's check passed.",
      'failed before': "The project's check failed, as it did before the merge.",
      skipped: "Forced: the project's check was skipped.",
      'not set': 'Not checked. Set check in .muster/project.yml to have merges checked.',
      later: "The project's check is run when its parent is merged.",
    },
  },

  receipt: {
    mergesInto: 'Merges into',
    title: 'Receipt',
    help: 'What the host recorded, not what the agent says',
    model: 'Model',
    usage: (input: string, output: string, cached: string) =>
      `${input} in · ${output} out · ${cached} cached`,
    toolCalls: 'Tool calls',
    files: 'Files written',
    workspace: 'Workspace',
    byAnyone: (count: number) => `${plural(count, 'file')} changed while it ran, by anyone`,
    tooMany: 'Too many files to watch',
    commands: 'Last commands',
    denied: (count: number) => `Denied (${count})`,
    none: 'None',
  },

  mail: {
    title: 'Messages',
    task: 'Task',
    parent: 'Its conversation',
    states: { pending: 'Pending', seen: 'Seen', withdrawn: 'Withdrawn' },
    withdraw: 'Withdraw',
    send: 'Send',
    to: (name: string) => `Message ${name}`,
    toEnded: (name: string) => `Continue ${name} with a message`,
  },

  changes: {
    title: 'Changes',
    kinds: { added: 'Added', changed: 'Changed', deleted: 'Deleted' },
    none: 'Nothing is left to merge.',
    cut: 'The rest is too long to show. Read the file in its folder.',
    leftOut: (what: string) => `Not merged: ${what}`,
    merge: (count: number) => `Merge ${plural(count, 'file')}`,
    mergeInto: (count: number, parent: string) => `Merge ${plural(count, 'file')} for ${parent}`,
    merged: (count: number) => `Merged ${plural(count, 'file')}.`,
    force: 'Merge without the check',
    merging: "Merging, after the project's check if it has one…",
    undo: 'Undo last merge',
    undone: (count: number) => `Restored ${plural(count, 'file')}.`,
  },
}

export const zh: typeof en = {
  result: {
    title: '结果',
    partial: '未完成',
    reasoningOnly: '仅有思考过程',
    none: '它没有给出回答。',
    noneYet: '还没有回答。',
  },

  check: {
    title: '检查',
    verdicts: { passed: '已通过', failed: '未通过', 'not started': '无法启动', 'not run': '尚未运行' },
    filesSince: {
      unchanged: '此后它没有改动文件',
      changed: '此后文件有改动',
      'may have changed': '此后文件可能有改动',
    },
    testsChanged: '改动的测试',
    merge: '合并',
    merges: {
      passed: '项目的检查已通过。',
      'failed before': '项目的检查未通过，合并前也是如此。',
      skipped: '强制合并：跳过了项目的检查。',
      'not set': '未经检查。在 .muster/project.yml 中设置 check，即可检查每次合并。',
      later: '合并它的上级时，才运行项目的检查。',
    },
  },

  receipt: {
    mergesInto: '合并到',
    title: '回执',
    help: '由宿主记录，而非智能体自述',
    model: '模型',
    usage: (input, output, cached) => `输入 ${input} · 输出 ${output} · 缓存 ${cached}`,
    toolCalls: '工具调用',
    files: '写入的文件',
    workspace: '工作区',
    byAnyone: (count) => `运行期间共有 ${count} 个文件被改动（不限改动者）`,
    tooMany: '文件太多，无法跟踪',
    commands: '最近的命令',
    denied: (count) => `被拒绝（${count}）`,
    none: '无',
  },

  mail: {
    title: '消息',
    task: '任务',
    parent: '所属会话',
    states: { pending: '待读', seen: '已读', withdrawn: '已撤回' },
    withdraw: '撤回',
    send: '发送',
    to: (name) => `给 ${name} 发消息`,
    toEnded: (name) => `发消息让 ${name} 继续`,
  },

  changes: {
    title: '改动',
    kinds: { added: '新增', changed: '修改', deleted: '删除' },
    none: '没有待合并的改动。',
    cut: '其余内容过长，请到它的文件夹中查看该文件。',
    leftOut: (what) => `不会合并：${what}`,
    merge: (count) => `合并 ${count} 个文件`,
    mergeInto: (count, parent) => `为 ${parent} 合并 ${count} 个文件`,
    merged: (count) => `已合并 ${count} 个文件。`,
    force: '跳过检查并合并',
    merging: '正在合并；如果项目设有检查，会先运行检查…',
    undo: '撤销上次合并',
    undone: (count) => `已还原 ${count} 个文件。`,
  },
}
