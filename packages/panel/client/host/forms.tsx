import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type Schema from '@deepseek-ai/schemastery'
import { type ComponentType, type ReactNode, useMemo, useSyncExternalStore } from 'react'
import { fill, type Observable, type Scope, sourceOf } from './context.ts'

export type Values = Record<string, unknown>

interface Parts {
  SettingsForm: ComponentType<{
    labels: Record<'unavailable' | 'readOnly' | 'saveFailed' | 'save' | 'saving', string>
    state: Record<'available' | 'writable' | 'dirty' | 'invalid' | 'saving' | 'failed', boolean>
    onSave: () => void
    onDiscard: () => void
    children: ReactNode
  }>
  SettingsValueField: ComponentType<
    Record<'id' | 'label' | 'hint' | 'text' | 'overriddenLabel' | 'resetLabel' | 'invalidLabel', string> &
      Record<'overridden' | 'invalid' | 'disabled', boolean> & {
        placeholder?: string
        onEdit: (text: string) => void
        onReset: () => void
      }
  >
  Switch: ComponentType<{
    checked: boolean
    label: string
    disabled: boolean
    onChange: (on: boolean) => void
  }>
}

/** Every host that has forms has these. */
export const { SettingsForm, SettingsValueField, Switch } = primitives as unknown as Parts

/** The settings of one row that the page may change. */
export interface RowForm {
  row: string
  schema: Schema<Values>
  /** What is in force. */
  values: Values
  /** What holds when nothing is set. */
  defaults: Values
  /** What the profile's file sets. */
  written: Values
  writable: boolean
  /** An undefined value is taken out of the file. Gives what is in force afterwards, or nothing if the host refused. */
  save: (changes: Values) => Promise<Values | undefined>
}

type Edit = { op: 'set'; path: string[]; value: unknown } | { op: 'unset'; path: string[] }

interface Served {
  ns: string
  schema: unknown
  value: Values
  base?: Values
  user?: Values
}

interface Services {
  settingsSchema: { rehydrate: (schema: unknown) => Schema<Values> }
  configForms: {
    describe: () => Observable<{ view?: { writable: boolean; namespaces: Served[] } }>
    get: (row: string) => Observable<{ value?: Values }> & { mutate: (edits: Edit[]) => Promise<boolean> }
  }
}

/** Puts a form on the Plugins page of each of these packages, whose row has its name. A row that is off has none. */
export function addForms(ctx: Scope, rows: string[], Form: ComponentType<{ form?: RowForm }>): void {
  ctx.inject<Services>(['configForms', 'settingsSchema'], (scope) => {
    const { configForms, settingsSchema } = scope
    const described = sourceOf(configForms.describe(), ({ view }) => view)

    async function save(row: string, changes: Values): Promise<Values | undefined> {
      const edits = Object.entries(changes).map(([key, value]): Edit =>
        value === undefined ? { op: 'unset', path: [key] } : { op: 'set', path: [key], value },
      )
      const form = configForms.get(row)
      return (await form.mutate(edits)) ? form.getSnapshot().value : undefined
    }

    function formOf(row: string, view: ReturnType<typeof described.get>): RowForm | undefined {
      const served = view?.namespaces.find(({ ns }) => ns === row)
      if (!view || !served) return undefined
      return {
        row,
        schema: settingsSchema.rehydrate(served.schema),
        values: served.value,
        defaults: served.base ?? {},
        written: served.user ?? {},
        writable: view.writable,
        save: (changes) => save(row, changes),
      }
    }

    for (const row of rows) {
      fill(scope, { name: 'plugins.bundle.config', key: `@dsh-muster/${row}` }, function View() {
        const view = useSyncExternalStore(described.subscribe, described.get)
        return <Form form={useMemo(() => formOf(row, view), [view])} />
      })
    }
  })
}
