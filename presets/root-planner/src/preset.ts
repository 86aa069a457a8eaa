import type { Recipe } from '@dsh-muster/runtime'

export const PRESET = 'root-planner'

const PLAN_MODE =
  'Plan mode is on. Read, search and delegate research, but change no file and merge nothing. Ask the person only what the workspace cannot tell you. Then call exit_plan_mode, alone, with a plan in Markdown that starts with a # title and that someone else could carry out. Work begins only once that call has been approved.'

const FOREGROUND = { enableRunInBackground: false }
/** The most that the row's own `maxDepth` can allow. The host's default would be 1. */
const DEEPEST = { maxDepth: 5 }

export const RECIPE: Recipe = {
  id: PRESET,
  name: 'Root Planner',
  description: 'The root plans, decides and merges. Workers read, edit and run, each in a folder of its own.',
  order: 20,
  persona: new URL('../persona.txt', import.meta.url),
  without: [
    // Nothing runs on after a turn but workers.
    'tool-jobs',
    'tool-schedule',
    // `subagent` is the one way to start a worker.
    'tool-subagent-fork',
    // The root could neither steer these children nor, for the last two, fence them.
    'workflow-ptc',
    'workflow-worker-thread',
    'tool-workflow',
    'tool-ralph',
    'tool-subagent-codex',
    'tool-subagent-claude-code',
  ],
  settings: {
    'tool-bash': FOREGROUND,
    'tool-pwsh': FOREGROUND,
    'tool-subagent': DEEPEST,
    'plan-mode': { section: PLAN_MODE },
  },
}

/** The host's tools of these names know only ids and two statuses, so Muster's stand in for them. */
export const STEERING = { list: 'list_agents', message: 'send_message', stop: 'interrupt_agent' }

/** The tools of Muster's other packages that do what `subagent` and those three do. */
export const isSecondWay = (tool: string): boolean =>
  /^(background_agent$|bg_|delegate$|delegation_)/.test(tool)

const FILES = ['read', 'read_image', 'glob', 'grep', 'write', 'edit']
const KNOWLEDGE = ['skill', 'web_search', 'web_fetch']
const DELEGATION = ['subagent', ...Object.values(STEERING)]
const FENCE = ['workspace_checkout', 'workspace_changes', 'workspace_merge']

/** All that a worker may use, at any depth. A name that the platform lacks is simply not offered. */
export const WORKER_TOOLS = [...FILES, 'bash', 'pwsh', ...KNOWLEDGE, ...DELEGATION, ...FENCE]
