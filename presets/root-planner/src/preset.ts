export const PRESET = 'root-planner'

const FILES = ['read', 'read_image', 'glob', 'grep', 'write', 'edit']
const DELEGATION = ['subagent', 'subagent_fork', 'send_message', 'list_agents', 'interrupt_agent']
const FENCE = ['workspace_checkout', 'workspace_changes', 'workspace_merge']

/** All that a worker may use, at any depth. A name that the platform lacks is simply not offered. */
export const WORKER_TOOLS = [...FILES, 'bash', 'pwsh', ...DELEGATION, ...FENCE]
