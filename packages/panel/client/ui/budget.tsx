import { type FormEvent, useState } from 'react'
import { Button, Input, Refusal } from '../host.ts'
import { readWholeNumber } from '@dsh-muster/runtime/text'
import { Problem } from './parts.tsx'
import { useAction, useLanguage } from './services.ts'

interface Props {
  suggested: number
  submitLabel: string
  submit: (tokens: number) => Promise<unknown>
  close: () => void
}

/** Asks for a new total of tokens, for an agent or a group. */
export function BudgetForm({ suggested, submitLabel, submit, close }: Props) {
  const { words, format } = useLanguage()
  const action = useAction()
  const [typed, setTyped] = useState(format.whole(suggested))

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    action.run(async () => {
      const tokens = readWholeNumber(typed) || undefined
      if (tokens === undefined) throw new Refusal(words.agent.badBudget)
      await submit(tokens)
      close()
    })
  }

  return (
    <form className="actions budget" onSubmit={onSubmit}>
      <label>
        {words.agent.budget}
        <Input autoFocus value={typed} onChange={({ target }) => setTyped(target.value)} />
      </label>
      <Button size="sm" variant="primary" type="submit" aria-disabled={action.disabled}>
        {submitLabel}
      </Button>
      <Button size="sm" onClick={close}>
        {words.cancel}
      </Button>
      <Problem>{action.error}</Problem>
    </form>
  )
}
