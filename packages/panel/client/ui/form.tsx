import type { FormEvent, ReactNode } from 'react'
import { Button } from '../host.ts'
import { Problem } from './parts.tsx'
import { useAction, useLanguage } from './services.ts'

interface Props {
  className: 'confirm' | 'footer' | 'budget'
  warning?: string
  submitLabel: string
  submit: () => Promise<unknown>
  /** A field that it needs is blank. */
  isIncomplete?: boolean
  /** For a form that a button has opened. It is also called once the host has agreed. */
  close?: () => void
  closeLabel?: string
  children?: ReactNode
}

/** Asks the host for one thing. Even a plain confirmation is a form, so that Esc in it does not leave the screen. */
export function Form({
  className,
  warning,
  submitLabel,
  submit,
  isIncomplete,
  close,
  closeLabel,
  children,
}: Props) {
  const { words } = useLanguage()
  const action = useAction()

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    if (!isIncomplete) action.run(() => submit().then(close))
  }

  return (
    <form className={`actions form ${className}`} onSubmit={onSubmit}>
      <Problem>{action.error}</Problem>
      {warning && <p>{warning}</p>}
      {children}
      <Button size="sm" variant="primary" type="submit" aria-disabled={action.disabled || isIncomplete}>
        {submitLabel}
      </Button>
      {close && (
        <Button size="sm" type="button" autoFocus={!children} onClick={close}>
          {closeLabel ?? words.cancel}
        </Button>
      )}
    </form>
  )
}
