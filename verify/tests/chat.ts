import { until } from '@dsh-muster/tools/vitest'

/** Types /verify-session until it finds no turn open. A child's ending can begin one in a chat that was idle. */
export const verifyAtRest = (chat) =>
  until('every turn to have ended', async () => {
    const text = await chat.command('/verify-session')
    return !text.includes('is inside a turn') && text
  })
