import type { FENCE_ERRORS_IN_PANEL, Translation } from '@dsh-muster/runtime/phrases'
import { list } from './format.ts'

export const fenceErrors: Translation<typeof FENCE_ERRORS_IN_PANEL> = {
  'no-fence': () => '隔离此智能体的包未加载。请启用它再合并。',
  'no-folder': () => '此智能体没有自己的文件夹。',
  'directory-gone': ({ path }) =>
    `它的目录 ${path} 已不存在。如果它被移动或改名，请放回原处后重试；改动仍然保留。`,
  'folder-lost': ({ path }) =>
    `它的文件夹 ${path} 已不存在，尚未合并的改动也随之丢失。请恢复该文件夹，或放弃它的改动。`,
  'version-damaged': ({ path }) => `没有改动任何文件：${path} 的一个已存版本已损坏或丢失。`,
  discarded: ({ name }) => `“${name}”的改动已被放弃。`,
  'needs-naming/moved': ({ moves }) =>
    `没有改动任何文件：这些文件被移到了 git 忽略的路径，合并只会删除它们：${list(moves)}。`,
  'needs-naming/ignored': ({ paths }) => `没有改动任何文件：合并会删除 git 忽略的文件：${list(paths)}。`,
  'needs-naming/most': ({ count, given }) => `没有改动任何文件：合并会删除 ${given} 个文件中的 ${count} 个。`,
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
    `没有写入任何内容：这些改动不在此对话可写入的工作区内：${list(paths)}。`,
  'still-running': ({ name }) => `“${name}”仍在工作。请等它结束，或停止它。`,
  'no-change': ({ path }) => `它没有改动 ${path}。`,
  'no-merge': ({ name }) => `${name} 没有可撤销的合并。`,
  'merge-under-way': () => '另一个宿主正在此工作区中合并，请稍后重试。',
  'merge-under-way/here': () => '这些改动已经在合并中。',
  'merge-stopped': () => '合并已停止，没有改动任何文件。',
  'changed-since': () => '内容在显示之后发生了变化，因此没有执行任何操作。请重新查看。',
  conflict: ({ conflicts }) => `因有 ${conflicts.length} 处冲突，没有改动任何文件：${list(conflicts)}。`,
  'conflict/meanwhile': ({ path }) => `${path} 在合并期间发生了变化，因此没有改动任何文件。请重试。`,
  'check-failed/unknown': ({ command, exit, output }) =>
    `没有合并。加入这些改动后，项目的检查“${command}”未通过（${exit}）；不加入时检查没有得出结果：\n${output}`,
}
