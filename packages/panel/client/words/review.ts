import { LEFT_OUT } from '@dsh-muster/runtime/phrases'
import { listOf, plural } from '@dsh-muster/runtime/text'
import { list } from './chinese/format.ts'

export const en = {
  result: {
    title: 'Result',
    partial: 'Partial',
    earlier: 'From before it was continued',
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
    none: 'None set',
    testsChanged: 'Tests or their configuration were changed:',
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
    copyTask: 'Copy the task',
    parent: 'Its conversation',
    states: { pending: 'Pending', seen: 'Seen', withdrawn: 'Withdrawn' },
    withdraw: 'Withdraw',
    send: 'Send',
    to: (name: string) => `Message ${name}`,
    toEnded: (name: string) => `Continue ${name} with a message`,
  },

  changes: {
    title: 'Changes',
    copyFolder: 'Copy the path of its folder',
    kinds: { added: 'Added', changed: 'Changed', deleted: 'Deleted' },
    none: 'Nothing is left to merge.',
    cut: 'The rest is too long to show. Read the file in its folder.',
    leftOut: (what: string) => `Not merged: ${what}`,
    lost: 'Its folder is gone, and with it what was never merged. Restore the folder, or discard its changes.',
    isThere: 'Already there',
    news: 'New since you looked',
    tick: (path: string) => `Merge ${path}`,
    tickAll: 'All files',
    noneTicked: 'Tick the files to merge.',
    unsettled: (count: number, mayUntick: boolean) =>
      `Settle ${mayUntick ? 'or untick ' : ''}${plural(count, 'file')} in conflict first.`,
    remark: 'Add a remark',
    remarkOn: (path: string) => `Remark on ${path}`,
    remarkHelp: 'What should the worker change here?',
    sendRemarks: (count: number) => `Send ${plural(count, 'remark')}`,
    sendBack: (remarks: number) =>
      remarks > 0 ? `Send back with ${plural(remarks, 'remark')}` : 'Send back to the worker',
    merge: (count: number, parent: string | undefined) =>
      ['Merge', count > 0 && plural(count, 'file'), parent && `for ${parent}`].filter(Boolean).join(' '),
    merging: "Merging, after the project's check if it has one…",
    stop: 'Stop the merge',
    force: 'Merge without the check',
    mayDelete: 'Merge with the deletions',
    untick: 'Untick these files',
    lastMerge: (count: number) => `Last merge: ${plural(count, 'file')}`,
    editedSince: (paths: string[]) =>
      `Edited since that merge: ${listOf(paths, 20)}. An undo leaves those edits as they are.`,
    undo: 'Undo last merge',
    undoAround: 'Undo, and keep later edits',
    discard: 'Discard',
    confirmDiscard: (count: number) =>
      `Discard all its unmerged work${count > 0 ? ` (${plural(count, 'file')})` : ''}? This cannot be undone.`,
    done: {
      merge: (count: number) =>
        count > 0 ? `Merged ${plural(count, 'file')}.` : 'Settled. Your files stay as they were.',
      undo: (count: number) =>
        count > 0 ? `Restored ${plural(count, 'file')}.` : 'Undone. Your files stay as they were.',
      discard: (count: number) => (count > 0 ? `Discarded ${plural(count, 'file')}.` : 'Discarded.'),
    },
    /** By a refusal's code, what the person can do besides pressing the buttons under it. */
    ways: {
      'needs-naming': 'Untick the files that should stay, or confirm the deletions.',
      'outside-workspace/paths': "Untick them, or change the conversation's permission mode.",
      'check-failed/unknown': 'If the check needs longer, raise checkTimeoutMs in the settings.',
      'check-not-started': 'The command is set in .muster/project.yml.',
      'conflict/markers': 'Untick them, or send them back to the worker.',
    },
  },

  conflict: {
    title: 'Conflict',
    kinds: {
      lines: 'Both sides changed the same lines. Changes elsewhere in the file are kept from both.',
      whole: 'Both sides changed it, and it cannot be merged line by line.',
      gone: 'It has been deleted on your side.',
      edited: 'The worker deleted it, and it has changed on your side.',
      blocked: 'On your side a folder, link or file is in its way.',
    },
    markers: 'The worker has left conflict markers in it.',
    ours: 'Mine',
    oursAt: (line: number) => `Mine, line ${line}`,
    theirs: (worker: string) => `Theirs, from ${worker}`,
    noLines: 'No lines',
    settle: (path: string) => `Settle ${path}`,
    sides: { ours: 'Keep mine', theirs: 'Take theirs' },
    accept: 'The markers belong there',
    settled: { ours: 'Mine', theirs: 'Theirs' },
  },

  /** The person's messages, which a model reads. */
  toWorker: {
    remark: (path: string, text: string) => `On ${path}: ${text}`,
    conflict: (path: string) =>
      `Your change to ${path} conflicts with later changes. Check out the latest changes into your copy, and resolve every conflict so that the intent of both sides is kept.`,
    markers: (path: string) =>
      `${path} still has conflict markers. Resolve them, and any others that are left.`,
    check: (command: string, output: string) =>
      `Merged with the latest files, your changes fail the project's check. Check out the latest changes into your copy, and mend the cause without weakening the tests.\n$ ${command}\n${output}`,
  },
}

const WHY_LEFT_OUT: typeof LEFT_OUT = {
  notPlain: '不是普通文件',
  included: '由 project.yml 带入，且被 git 忽略',
  packages: '已安装的依赖包',
  ignored: '新增内容被 git 忽略',
  deletedLink: '它删除的链接',
  setAside: '只合并已检出的文件',
}

function leftOutInChinese(line: string): string {
  const key = (Object.keys(LEFT_OUT) as (keyof typeof LEFT_OUT)[]).find((each) =>
    line.endsWith(` (${LEFT_OUT[each]})`),
  )
  return key ? `${line.slice(0, line.lastIndexOf(' ('))}（${WHY_LEFT_OUT[key]}）` : line
}

export const zh: typeof en = {
  result: {
    title: '结果',
    partial: '未完成',
    earlier: '上一次的回答',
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
    none: '未设置',
    testsChanged: '测试或其配置有改动：',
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
    copyTask: '复制任务',
    parent: '所属会话',
    states: { pending: '待读', seen: '已读', withdrawn: '已撤回' },
    withdraw: '撤回',
    send: '发送',
    to: (name) => `给 ${name} 发消息`,
    toEnded: (name) => `发消息让 ${name} 继续`,
  },

  changes: {
    title: '改动',
    copyFolder: '复制它的文件夹路径',
    kinds: { added: '新增', changed: '修改', deleted: '删除' },
    none: '没有待合并的改动。',
    cut: '其余内容过长，请到它的文件夹中查看该文件。',
    leftOut: (what) => `不会合并：${leftOutInChinese(what)}`,
    lost: '它的文件夹已不存在，从未合并的改动也随之丢失。请恢复该文件夹，或放弃它的改动。',
    isThere: '已有此改动',
    news: '查看后有变化',
    tick: (path) => `合并 ${path}`,
    tickAll: '全部文件',
    noneTicked: '请勾选要合并的文件。',
    unsettled: (count, mayUntick) => `请先解决 ${count} 个文件的冲突${mayUntick ? '，或取消勾选' : ''}。`,
    remark: '添加意见',
    remarkOn: (path) => `对 ${path} 的意见`,
    remarkHelp: '希望它在这里改什么？',
    sendRemarks: (count) => `发送 ${count} 条意见`,
    sendBack: (remarks) => (remarks > 0 ? `连同 ${remarks} 条意见退回` : '退回给它处理'),
    merge: (count, parent) => `${parent ? `为 ${parent} ` : ''}合并${count > 0 ? ` ${count} 个文件` : ''}`,
    merging: '正在合并；如果项目设有检查，会先运行检查…',
    stop: '停止合并',
    force: '跳过检查并合并',
    mayDelete: '确认删除并合并',
    untick: '取消勾选这些文件',
    lastMerge: (count) => `上次合并：${count} 个文件`,
    editedSince: (paths) => `合并后又有修改：${list(paths)}。撤销时会保留这些修改。`,
    undo: '撤销上次合并',
    undoAround: '撤销并保留之后的修改',
    discard: '放弃改动',
    confirmDiscard: (count) =>
      `放弃它所有未合并的改动${count > 0 ? `（${count} 个文件）` : ''}？此操作无法撤销。`,
    done: {
      merge: (count) => (count > 0 ? `已合并 ${count} 个文件。` : '已处理，你的文件保持原样。'),
      undo: (count) => (count > 0 ? `已还原 ${count} 个文件。` : '已撤销，你的文件保持原样。'),
      discard: (count) => (count > 0 ? `已放弃 ${count} 个文件的改动。` : '已放弃。'),
    },
    ways: {
      'needs-naming': '请取消勾选要保留的文件，或确认删除。',
      'outside-workspace/paths': '请取消勾选它们，或更改对话的权限模式。',
      'check-failed/unknown': '如果检查需要更长时间，请在设置中调高 checkTimeoutMs。',
      'check-not-started': '这条命令在 .muster/project.yml 中设置。',
      'conflict/markers': '请取消勾选它们，或退回给它处理。',
    },
  },

  conflict: {
    title: '冲突',
    kinds: {
      lines: '双方改了相同的行。文件其他位置的改动，双方的都会保留。',
      whole: '双方都改了此文件，而它无法逐行合并。',
      gone: '此文件在你这边已被删除。',
      edited: '它删除了此文件，而你这边有改动。',
      blocked: '你这边有文件夹、链接或文件占了它的位置。',
    },
    markers: '它在文件中留下了冲突标记。',
    ours: '我的',
    oursAt: (line) => `我的，第 ${line} 行`,
    theirs: (worker) => `它的，来自 ${worker}`,
    noLines: '没有内容',
    settle: (path) => `解决 ${path} 的冲突`,
    sides: { ours: '保留我的', theirs: '采用它的' },
    accept: '这些标记本该在此',
    settled: { ours: '保留我的', theirs: '采用它的' },
  },

  toWorker: {
    remark: (path, text) => `关于 ${path}：${text}`,
    conflict: (path) =>
      `你对 ${path} 的改动与之后的改动冲突。请把最新改动检出（checkout）到你的副本，解决所有冲突，并保留双方的意图。`,
    markers: (path) => `${path} 中仍有冲突标记。请解决它们，以及其他遗留的标记。`,
    check: (command, output) =>
      `与最新的文件合并后，你的改动没有通过项目的检查。请把最新改动检出（checkout）到你的副本，修复原因，不要削弱测试。\n$ ${command}\n${output}`,
  },
}
