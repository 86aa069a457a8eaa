import agent from './agent.css?inline'
import agents from './agents.css?inline'
import base from './base.css?inline'
import entry from './entry.css?inline'
import markdown from './markdown.css?inline'
import messages from './messages.css?inline'
import timeline from './timeline.css?inline'

export const STYLES = [base, entry, agents, timeline, agent, messages, markdown].join('\n')
