import type { ReactNode } from 'react'
import { BackIcon, Button, CloseIcon, WarningIcon } from '../host.ts'
import { CeilingNotice } from './ceiling.tsx'
import { ExportButtons } from './export.tsx'
import { IconButton } from './parts.tsx'
import { useLanguage, useLive, useServices } from './services.ts'

function Outage() {
  const { live } = useServices()
  const { link, problem, lostAt = 0 } = useLive()
  const { words, format } = useLanguage()
  if (link === 'live' || link === 'connecting') return null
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
      <Outage />
      <CeilingNotice />
      {children}
    </>
  )
}
