import { Refusal } from '../host.ts'
import { useLanguage, useServices } from './services.ts'

/** The ways to what lies in another conversation. */
export function useGo() {
  const { page, view, dock } = useServices()
  const { words } = useLanguage()
  const open = (id: string, parent?: string): Promise<void> =>
    page.open(id, parent).catch(() => Promise.reject(new Refusal(words.agent.cannotOpen)))

  return {
    /** The panel makes way if it covers the chat. */
    async toChat(id: string, parent?: string): Promise<void> {
      await open(id, parent)
      dock.uncoverChat()
    },
    /** The panel shows the rooms of the conversation in the chat, so that changes too. With no room, it lists them. */
    async toRoom(root: string, room?: string): Promise<void> {
      await open(root)
      view.update({
        tab: 'rooms',
        agent: undefined,
        room,
        needyRoom: view.get().tab === 'needs' ? room : undefined,
        roomTab: 'posts',
      })
    },
  }
}
