export { byline, pendingPosts, type Post, post, postsFor, withdraw } from './bus.ts'
export type { Room } from './room.ts'
export { isNamed, type Visit } from './rooms.ts'
export { pointToTeamRooms, type TeamSettings, teamSettings } from './settings.ts'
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
