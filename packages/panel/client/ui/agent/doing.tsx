import type { Agent } from '../../present/agents.ts'
import { useLanguage } from '../services.ts'

/** What it is doing, or why it is not. */
export function Doing({ agent }: { agent: Agent }) {
  const { shown, tool } = agent
  const { words } = useLanguage()
  if (shown === 'running' && tool !== undefined) return <code className="doing">{tool}</code>
  const standard = {
    unknown: words.agent.wasWorking,
    running: words.agent.thinking,
    queued: words.agent.inLine,
    idle: agent.tasksLeft ? words.agent.tasksLeft(agent.tasksLeft) : words.reason(agent),
  }
  const text = shown in standard ? standard[shown as keyof typeof standard] : words.reason(agent)
  return text ? <span className="doing">{text}</span> : null
}
