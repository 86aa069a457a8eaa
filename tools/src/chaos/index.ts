export { ANSWER, filesIn, plannerJob, TASK, teamJob, writeRepository } from './job.ts'
export { killRuns } from './scripted-run.ts'
