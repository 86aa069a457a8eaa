import type { ReactNode } from 'react'
import { Button, Tooltip } from '../host.ts'
import type { Action } from './services.ts'

export function Logo({ size = 16 }: { size?: number }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      aria-hidden
    >
      <circle cx="8" cy="3.2" r="2.1" />
      <circle cx="2.9" cy="12.6" r="2.1" />
      <circle cx="13.1" cy="12.6" r="2.1" />
      <path d="M8 5.3V8M2.9 10.5V10a2 2 0 0 1 2-2h6.2a2 2 0 0 1 2 2v.5" />
    </svg>
  )
}

export function IconButton(props: { label: string; onClick: () => void; children: ReactNode }) {
  return (
    <Tooltip label={props.label} side="bottom" delayMs={300}>
      <button type="button" className="icon-button" aria-label={props.label} onClick={props.onClick}>
        {props.children}
      </button>
    </Tooltip>
  )
}

interface ActionButtonProps {
  action: Action
  work: () => Promise<unknown>
  variant?: 'primary' | 'outline' | 'ghost'
  children: ReactNode
}

/** It is never `disabled`, which would take the keyboard's focus away in the middle of its own work. */
export function ActionButton({ action, work, variant = 'outline', ...rest }: ActionButtonProps) {
  return (
    <Button
      size="sm"
      variant={variant}
      aria-disabled={action.disabled}
      onClick={() => action.run(work)}
      {...rest}
    />
  )
}

export function Problem({ children }: { children: string | undefined }) {
  return children === undefined ? null : (
    <p className="problem" role="alert">
      {children}
    </p>
  )
}

interface ChoiceProps<Key extends string> {
  label: string
  options: Record<Key, ReactNode>
  value: Key
  onChange: (key: Key) => void
  className?: 'segments' | 'tabs'
}

export function Choice<Key extends string>({
  label,
  options,
  value,
  onChange,
  className = 'segments',
}: ChoiceProps<Key>) {
  return (
    <div className={className} role="group" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </div>
  )
}

export function Empty({ title, help, children }: { title: string; help?: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <span className="empty-mark">
        <Logo size={24} />
      </span>
      <h3>{title}</h3>
      {help && <p>{help}</p>}
      {children}
    </div>
  )
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string
  aside?: ReactNode
  children: ReactNode
}) {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h4>{title}</h4>
        {aside}
      </header>
      {children}
    </section>
  )
}

export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  )
}
