// What the page's form needs to know of settings. It imports nothing of the host, so the page uses it too.
export { readSettings } from './typed.ts'

/**
 * The settings that the Plugins page may change, on whichever row has them, in the form's order. The host refuses the
 * page any other. One that can run a command or weaken the fence must never be here.
 */
export const FORM_KEYS = [
  'unattendedBudget',
  'tokenBudget',
  'roomTokenBudget',
  'maxBackgroundAgents',
  'maxConcurrent',
  'maxActiveSubagents',
  'maxMembers',
  'maxWorkingAgents',
  'approvals',
  'prices',
] as const

export type FormKey = (typeof FORM_KEYS)[number]
