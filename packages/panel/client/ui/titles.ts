import { useLanguage, useServices, useSource } from './services.ts'

/** Names a conversation as the host's sidebar does. */
export function useTitleOf(): (root: string) => string {
  const { words } = useLanguage()
  const conversations = useSource(useServices().page.conversations)
  return (root) => conversations[root]?.displayTitle ?? words.agents.untitled
}
