import { isActive, type Notification, type Situation } from '@dsh-muster/runtime/offline'

/** What `notify` reads of a run that was killed before it could tell of its own end. */
export const killNotice = (id: string, situation: Situation): Notification => ({
  event: 'ended',
  text: `Run ${id} was killed.`,
  ...situation,
  agents: situation.agents.map((each) => (isActive(each) ? { ...each, status: 'interrupted' } : each)),
  run: { id, outcome: 'interrupted', exitCode: null },
})
