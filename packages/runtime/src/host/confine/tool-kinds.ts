// What the host's tools can do to files, by their names.
import { CODE_TOOL } from '../toolset.ts'
import { FILE_TOOLS } from './files.ts'
import { SEARCH_TOOLS } from './search.ts'
import { SHELLS } from './shell.ts'

/** The host's tools that change no file. A worker's children are fenced as it is. */
export const HARMLESS = new Set([
  ...SEARCH_TOOLS,
  'ask_user_question',
  'interrupt_agent',
  'list_agents',
  'list_subagent_models',
  'report',
  'send_message',
  'skill',
  'structured_output',
  'subagent',
  'subagent_fork',
  'todo_write',
  'wait_agent',
  'web_fetch',
  'web_search',
])

export const mayChangeFiles = (tool: string, args: unknown): boolean =>
  Object.hasOwn(SHELLS, tool) ||
  (Object.hasOwn(FILE_TOOLS, tool) && FILE_TOOLS[tool]?.does({ ...(args as object) }) === 'write')

/** The host's own shells and file tools, and a program that could call them. No setting lets a worker use these unconfined. */
export const isNeverTrusted = (tool: string): boolean =>
  Object.hasOwn(SHELLS, tool) ||
  Object.hasOwn(FILE_TOOLS, tool) ||
  tool.startsWith('terminal_') ||
  tool === 'apply_patch' ||
  tool === CODE_TOOL
