import type { ReactNode } from 'react'
import { BackIcon, Button, CloseIcon, JumpIcon, WarningIcon } from '../host.ts'
import { CeilingNotice } from './ceiling.tsx'
import { ExportButtons } from './export.tsx'
import { useGo } from './go.ts'
import { IconButton, Problem } from './parts.tsx'
import { useAction, useLanguage, useLive, useRoot, useServices, useView } from './services.ts'
import { useTitleOf } from './titles.ts'

function Outage() {
  const { live } = useServices()
  const { link, problem, lostAt = 0 } = useLive()
  const { words, format } = useLanguage()
  if (link === 'live' || link === 'connecting') return null
  if (link === 'off') {
    return (
      <div className="notice" data-status="unknown" role="alert">
        <p>
          <strong>{words.off}</strong>
          {words.offHelp}
        </p>
      </div>
    )
  }
  return (
    <div className="notice outage" data-status={link === 'failed' ? 'failed' : 'paused'} role="alert">
      <WarningIcon />
      <p>
        <strong>{link === 'failed' ? words.failed : words.disconnected}</strong>
        {link === 'failed' ? problem && words.refusal(problem) : words.disconnectedHelp(format.clock(lostAt))}
      </p>
      <Button size="sm" variant="outline" onClick={live.retry}>
        {words.retry}
      </Button>
    </div>
  )
}

/** Names the conversation of the agent or room on screen, and leads to it if the chat shows another. */
function Whose() {
  const go = useGo()
  const { agent } = useView()
  const { agents } = useLive().snapshot
  const { words } = useLanguage()
  const [inChat, titleOf, action] = [useRoot(), useTitleOf(), useAction()]
  const root = agent === undefined ? inChat : agents[agent]?.root
  if (root === undefined) return null
  const name = (
    <bdi className="where" title={titleOf(root)}>
      {words.within(titleOf(root))}
    </bdi>
  )
  return (
    <div className="whose quiet">
      {root === inChat ? (
        name
      ) : (
        <button type="button" onClick={() => action.run(() => go.toChat(root))}>
          {name}
          <JumpIcon size={10} />
        </button>
      )}
      <Problem>{action.error}</Problem>
    </div>
  )
}

interface Props {
  /** With `back`, this is one agent or room. */
  back?: () => void
  heading: ReactNode
  exportName: string
  exported: () => object
  children: ReactNode
}

/** What every screen of the panel has: its heading, export, close, and word of an outage. */
export function Frame({ back, heading, exportName, exported, children }: Props) {
  const { view } = useServices()
  const { link } = useLive()
  const { words } = useLanguage()

  return (
    <>
      <header className="frame-head">
        {back && (
          <IconButton label={words.back} onClick={back}>
            <BackIcon />
          </IconButton>
        )}
        <div className="frame-heading">{heading}</div>
        <ExportButtons
          name={exportName}
          data={() => ({ exportedAt: new Date().toISOString(), connected: link === 'live', ...exported() })}
        />
        <IconButton label={words.close} onClick={() => view.update({ open: false })}>
          <CloseIcon />
        </IconButton>
      </header>
      {back && <Whose />}
      <Outage />
      <CeilingNotice />
      {children}
    </>
  )
}
