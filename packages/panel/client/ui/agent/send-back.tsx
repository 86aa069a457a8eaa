import type { Agent } from '../../present/agents.ts'
import { ActionButton, Problem } from '../parts.tsx'
import { useAction, useLanguage, useServices, useSource, useTyped } from '../services.ts'

export const takesMessages = ({ oneShot, elsewhere, retired }: Agent): boolean =>
  !oneShot && !elsewhere && !retired

const keysOf = ({ id }: Agent): string => `remark ${id} `

export const useRemark = (agent: Agent, path: string) => useTyped(keysOf(agent) + path)

/** A message sets the worker going, which hides its changes, so all remarks leave with the first. */
function useRemarks(agent: Agent) {
  const { page, drafts } = useServices()
  const { words } = useLanguage()
  const remarks = Object.entries(useSource(drafts)).flatMap(([key, draft]) =>
    key.startsWith(keysOf(agent)) && draft?.text.trim()
      ? [{ key, path: key.slice(keysOf(agent).length), text: draft.text }]
      : [],
  )
  async function send(...request: string[]): Promise<void> {
    const lines = remarks.map(({ path, text }) => words.toWorker.remark(path, text.trim()))
    await page.call('send', { agent: agent.id, text: [...request, ...lines].join('\n\n') })
    for (const { key, text } of remarks)
      if (drafts.get()[key]?.text === text) drafts.update({ [key]: undefined })
  }
  return { paths: remarks.map(({ path }) => path), send }
}

/** The files that have an unsent remark. */
export const useRemarked = (agent: Agent): string[] => useRemarks(agent).paths

/** Continues the worker with a request, if there is one, and with the remarks that are typed. */
export function SendBack({ agent, request }: { agent: Agent; request?: string }) {
  const { words } = useLanguage()
  const action = useAction()
  const { paths, send } = useRemarks(agent)
  if (!takesMessages(agent) || (!request && paths.length === 0)) return null
  return (
    <>
      <ActionButton action={action} work={() => (request ? send(request) : send())}>
        {request ? words.changes.sendBack(paths.length) : words.changes.sendRemarks(paths.length)}
      </ActionButton>
      <Problem>{action.error}</Problem>
    </>
  )
}

export function Remark({ agent, path, autoFocus }: { agent: Agent; path: string; autoFocus?: boolean }) {
  const { words } = useLanguage()
  const [text, setText] = useRemark(agent, path)
  return (
    <div className="remark">
      <textarea
        aria-label={words.changes.remarkOn(path)}
        placeholder={words.changes.remarkHelp}
        autoFocus={autoFocus}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </div>
  )
}
