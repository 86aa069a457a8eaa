export { byline, pendingPosts, replacedBy, type Post, post, postsFor, withdraw } from './bus.ts'
export type { Report as ClosingReport } from './group/close.ts'
export { type Group, GROUP_ROW } from './group/group.ts'
export { Groups } from './group/groups.ts'
export { send } from './group/messages.ts'
export type { Wording } from './group/open.ts'
export { progressOf } from './group/progress.ts'
export { runGroups } from './group/run.ts'
export { updateTask } from './group/update.ts'
export type { Room } from './room.ts'
export { isNamed, type Visit } from './rooms.ts'
export {
  type GroupSettings,
  groupSettings,
  pointToTeamRooms,
  type TeamSettings,
  teamSettings,
} from './settings.ts'
export {
  addTask,
  assignTask,
  claimTask,
  completeTask,
  type TaskOutcome,
  tasksOf,
  type TaskView,
} from './tasks.ts'
export { Externals, type Report } from './team/externals.ts'
export { Teams } from './team/teams.ts'
export { transferTask } from './team/transfer.ts'
export { forModel, type MemberView, type RoomSummary, type RoomView, taskLine } from './views.ts'
