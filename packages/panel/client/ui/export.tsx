import { useEffect, useState } from 'react'
import { CheckIcon, CopyIcon, DownloadIcon, WarningIcon, writeClipboard } from '../host.ts'
import { IconButton } from './parts.tsx'
import { useLanguage } from './services.ts'

const FEEDBACK_MS = 2000

export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const { words } = useLanguage()
  const [copied, setCopied] = useState<boolean>()
  useEffect(() => {
    const timer = setTimeout(() => setCopied(undefined), FEEDBACK_MS)
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <IconButton
      label={copied === undefined ? label : copied ? words.copied : words.copyRefused}
      onClick={() => {
        writeClipboard(text()).then(setCopied, () => setCopied(false))
      }}
    >
      {copied === undefined ? <CopyIcon /> : copied ? <CheckIcon /> : <WarningIcon />}
    </IconButton>
  )
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

export function ExportButtons({ name, data }: { name: string; data: () => object }) {
  const { words } = useLanguage()
  const json = (): string => `${JSON.stringify(data(), null, 2)}\n`
  return (
    <>
      <CopyButton label={words.copyJson} text={json} />
      <IconButton label={words.exportJson} onClick={() => download(`muster-${name}.json`, json())}>
        <DownloadIcon />
      </IconButton>
    </>
  )
}
