import type { KeyboardEvent, ReactNode } from 'react'
import { SendIcon } from '../host.ts'
import { Problem } from './parts.tsx'
import { useAction, useLanguage, useServices, useTyped } from './services.ts'

interface Props {
  draftKey: string
  label: string
  send: (text: string) => Promise<unknown>
  /** Stands before the text. */
  children?: ReactNode
}

/** A box to write in. Its text stays until the host has stored it. */
export function Composer({ draftKey, label, send, children }: Props) {
  const { drafts } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const [text, setText] = useTyped(draftKey)
  const blank = text.trim() === ''

  function submit(): void {
    if (blank) return
    action.run(async () => {
      await send(text)
      // What was typed meanwhile is the start of the next message.
      const now = drafts.get()[draftKey]
      if (now?.text.startsWith(text))
        drafts.update({ [draftKey]: { ...now, text: now.text.slice(text.length) } })
    })
  }

  function onKeyDown(event: KeyboardEvent): void {
    // In an input method, Enter picks a word.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    submit()
  }

  return (
    <div className="composer">
      <Problem>{action.error}</Problem>
      <div className="composer-box">
        {children}
        <textarea
          rows={1}
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          className="send"
          aria-label={words.mail.send}
          aria-disabled={action.disabled || blank}
          onClick={submit}
        >
          <SendIcon />
        </button>
      </div>
    </div>
  )
}
