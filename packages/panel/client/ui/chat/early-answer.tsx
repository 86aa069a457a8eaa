import { Button, CloseIcon } from '../../host.ts'
import type { CommandAnswer } from '../../host/chat.tsx'
import { useLanguage } from '../services.ts'

/** A command's answer in a conversation that has no chat yet. */
export function EarlyAnswer({ command, text, failed, dismiss }: CommandAnswer) {
  const { words } = useLanguage()
  return (
    <div className="muster muster-answer" role={failed ? 'alert' : 'status'}>
      <strong>/{command}</strong>
      <Button size="sm" aria-label={words.close} onClick={dismiss}>
        <CloseIcon size={14} />
      </Button>
      <p tabIndex={0}>{text.trimEnd()}</p>
    </div>
  )
}
