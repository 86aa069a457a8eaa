import { type FormEvent, useState } from 'react'
import { Button, Input, Refusal } from '../host.ts'
import { readWholeNumber } from '@dsh-muster/runtime/text'
import { Problem } from './parts.tsx'
import { useAction, useLanguage, useTyped, useView } from './services.ts'

interface Props {
  /** Where what is typed is kept until it is sent or cancelled. By default that is with the open room. */
  draftKey?: string
  suggested: number
  submitLabel: string
  submit: (tokens: number) => Promise<unknown>
  close: () => void
}

/** Asks for a new total of tokens, for an agent or a group. */
export function BudgetForm({ draftKey, suggested, submitLabel, submit, close }: Props) {
  const { words, format } = useLanguage()
  const action = useAction()
  const { room } = useView()
  const [draft, keep] = useTyped(draftKey ?? `budget of ${room}`)
  const [typed, setTyped] = useState(draft || format.whole(suggested))

  function type(text: string): void {
    setTyped(text)
    keep(text)
  }

  function finish(): void {
    keep('')
    close()
  }

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    action.run(async () => {
      const tokens = readWholeNumber(typed) || undefined
      if (tokens === undefined) throw new Refusal(words.agent.badBudget)
      await submit(tokens)
      finish()
    })
  }

  return (
    <form className="actions budget" onSubmit={onSubmit}>
      <label>
        {words.agent.budget}
        <Input autoFocus value={typed} onChange={({ target }) => type(target.value)} />
      </label>
      <Button size="sm" variant="primary" type="submit" aria-disabled={action.disabled}>
        {submitLabel}
      </Button>
      <Button size="sm" onClick={finish}>
        {words.cancel}
      </Button>
      <Problem>{action.error}</Problem>
    </form>
  )
}
