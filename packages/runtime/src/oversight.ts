// What it takes to show a person everything, and to act for them from outside a conversation.
export { budgetOf } from './agents/brakes.ts'
export { costOf } from './agents/receipt.ts'
export { type AgentRecord, isActive } from './agents/record.ts'
export { attend } from './agents/roots.ts'
export { pendingFor, PERSON } from './agents/steer.ts'
export { detach } from './console.ts'
export { type Endpoint, endpoint, serveChannel } from './host/channel.ts'
export { Topic } from './topic.ts'
