import { FORM_KEYS, type FormKey } from '@dsh-muster/runtime/form'
import { useState } from 'react'
import { type RowForm, SettingsForm, SettingsValueField, Switch, type Values } from '../../host/forms.tsx'
import { type Edits, priceLines, readEdits, textOf } from '../../present/settings.ts'
import { useLanguage } from '../services.ts'
import { Prices } from './prices.tsx'

type Progress = 'editing' | 'saving' | 'saved' | 'refused' | 'notInForce'

/** The host saves whatever it is given, but a row keeps its last good settings while its entry in the file has a fault. */
const holds = (changes: Values, inForce: Values): boolean =>
  Object.entries(changes).every(
    ([key, value]) => value === undefined || JSON.stringify(value) === JSON.stringify(inForce[key]),
  )

interface FieldProps {
  form: RowForm
  name: FormKey
  edits: Edits
  invalid: boolean
  disabled: boolean
  edit: (change: Edits) => void
}

function Field({ form, name, edits, invalid, disabled, edit }: FieldProps) {
  const words = useLanguage().words.settings
  const [label, hint] = words.fields[name]
  if (name === 'prices') {
    const lines = edits.prices ?? priceLines(form.values.prices)
    return <Prices {...{ lines, invalid, disabled }} onChange={(prices) => edit({ prices })} />
  }
  const edited = edits[name]
  const text = edited ?? textOf(form.values[name])
  if (name === 'approvals')
    return (
      <div className="muster muster-setting">
        <div className="setting-head">
          {label}
          <Switch
            {...{ label, disabled }}
            checked={text === 'ask'}
            onChange={(on) => edit({ approvals: on ? 'ask' : 'deny' })}
          />
        </div>
        <p>{hint}</p>
      </div>
    )
  return (
    <SettingsValueField
      {...{ label, hint, text, invalid, disabled }}
      id={`muster-${form.row}-${name}`}
      placeholder={textOf(form.defaults[name])}
      overridden={edited === undefined ? name in form.written : edited.trim() !== ''}
      overriddenLabel={words.overridden}
      resetLabel={words.reset}
      invalidLabel={name === 'unattendedBudget' ? words.notBudget : words.notCount}
      onEdit={(typed) => edit({ [name]: typed })}
      onReset={() => edit({ [name]: '' })}
    />
  )
}

/** The form on a package's page. `form` is missing while its row is off, and for a moment as it takes new settings. */
export function Settings({ form }: { form?: RowForm }) {
  const words = useLanguage().words.settings
  const [edits, setEdits] = useState<Edits>({})
  const [progress, setProgress] = useState<Progress>('editing')
  const { changes = {}, faulty = new Set() } = form ? readEdits(form.schema, form.values, edits) : {}

  function edit(change: Edits): void {
    setEdits({ ...edits, ...change })
    setProgress('editing')
  }

  function save(): void {
    setProgress('saving')
    form?.save(changes).then(
      (inForce) => {
        const outcome = !inForce ? 'refused' : holds(changes, inForce) ? 'saved' : 'notInForce'
        if (outcome === 'saved') setEdits({})
        setProgress(outcome)
      },
      () => setProgress('refused'),
    )
  }

  return (
    <SettingsForm
      labels={{
        ...words.form,
        ...(progress === 'saving' && { unavailable: words.form.saving }),
        saveFailed: progress === 'notInForce' ? words.notInForce : words.refused,
      }}
      state={{
        available: form !== undefined,
        writable: form?.writable === true,
        dirty: Object.keys(edits).length > 0,
        invalid: faulty.size > 0,
        saving: progress === 'saving',
        failed: progress === 'refused' || progress === 'notInForce',
      }}
      onSave={save}
      onDiscard={() => setEdits({})}
    >
      {form &&
        FORM_KEYS.filter((name) => form.schema.dict?.[name]).map((name) => (
          <Field
            key={name}
            {...{ form, name, edits, edit }}
            invalid={faulty.has(name)}
            disabled={!form.writable || progress === 'saving'}
          />
        ))}
      <div className="muster muster-setting">
        <p role="status">{progress === 'saved' ? words.saved : words.others}</p>
      </div>
    </SettingsForm>
  )
}
