import type { Recipe } from '@dsh-muster/runtime'

export const RECIPE: Recipe = {
  id: 'group-work',
  name: 'Group Work',
  description:
    'A chair opens a room of agents that share messages and tasks, watches it, and reports the result.',
  order: 21,
  persona: new URL('../persona.txt', import.meta.url),
  without: [
    // The room is the one way to delegate, and its board is the plan.
    'delegation',
    'planning',
    'tool-todo',
    // Only the room wakes its chair.
    'command-goal',
    'tool-goal',
    'tool-schedule',
  ],
}
