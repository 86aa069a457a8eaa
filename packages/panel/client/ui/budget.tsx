import { readWholeNumber } from '@dsh-muster/runtime/text'
import { useState } from 'react'
import { Input, Refusal } from '../host.ts'
import { Form } from './form.tsx'
import { useLanguage, useTyped } from './services.ts'

interface Props {
  /** Where what is typed is kept until it is sent or cancelled. */
  draftKey: string
  suggested: number
  submitLabel: string
  submit: (tokens: number) => Promise<unknown>
  close: () => void
}

/** Asks for a new total of tokens, for an agent or a group. */
export function BudgetForm({ draftKey, suggested, submitLabel, submit, close }: Props) {
  const { words, format } = useLanguage()
  const [draft, keep] = useTyped(draftKey)
  const [typed, setTyped] = useState(draft || format.whole(suggested))

  function type(text: string): void {
    setTyped(text)
    keep(text)
  }

  function finish(): void {
    keep('')
    close()
  }

  async function send(): Promise<void> {
    const tokens = readWholeNumber(typed)
    if (!tokens) throw new Refusal(words.agent.badBudget)
    await submit(tokens)
  }

  return (
    <Form className="budget" submitLabel={submitLabel} submit={send} close={finish}>
      <label>
        {words.agent.budget}
        <Input autoFocus value={typed} onChange={({ target }) => type(target.value)} />
      </label>
    </Form>
  )
}
