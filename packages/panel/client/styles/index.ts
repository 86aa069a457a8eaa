import agent from './agent.css?inline'
import agents from './agents.css?inline'
import base from './base.css?inline'
import changes from './changes.css?inline'
import entry from './entry.css?inline'
import forms from './forms.css?inline'
import markdown from './markdown.css?inline'
import messages from './messages.css?inline'
import page from './page.css?inline'
import rooms from './rooms.css?inline'
import tabs from './tabs.css?inline'
import tasks from './tasks.css?inline'
import timeline from './timeline.css?inline'

export const STYLES = [
  base,
  page,
  entry,
  tabs,
  forms,
  agents,
  timeline,
  agent,
  changes,
  messages,
  markdown,
  rooms,
  tasks,
].join('\n')
