export { byline, wordTimeline } from '../phrases/timeline.ts'
export type { Board } from './board.ts'
export { type Holder, isFinished, type Task, taskId } from './task.ts'
export {
  allPosts,
  keep,
  pendingPosts,
  post,
  type Post,
  type Posted,
  postKey,
  postsFor,
  replacedBy,
  withdraw,
} from './bus.ts'
export { type Objection, refuse } from './objection.ts'
export { opened } from './opened.ts'
export { checkName, type Room, type Rules } from './room.ts'
export { isNamed, type Rooms, type Visit } from './rooms.ts'
export {
  type Attention,
  type Author,
  type Limits,
  type Member,
  type News,
  type Origin,
  type PersonsUpdate,
  type ProtocolMessage,
  type RoomAction,
  type TaskChange,
} from './rules.ts'
export { type BusSettings, busSettings, countSetting } from './settings.ts'
export {
  addTask,
  assignTask,
  boardOf,
  changeBoard,
  changeTask,
  checkDescription,
  claimTask,
  completeTask,
  given,
  holder,
  holderNamed,
  overrules,
  type TaskOutcome,
  type TaskRequest,
  tasksOf,
  type TaskView,
  viewOf,
} from './tasks.ts'
export { inputsOf, labelOf, lineOf } from './task-news.ts'
export { forModel, type MemberView, ownedTasksOf, type RoomSummary, summaryOf, taskLine } from './views.ts'
