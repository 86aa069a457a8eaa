import { type ReactNode, startTransition, useContext, useEffect, useRef, useState } from 'react'
import { Button, Tooltip } from '../host.ts'
import { PlaceOfScreen } from './place.tsx'
import { type Action, useLanguage } from './services.ts'

const FIRST_ROWS = 8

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

/** A screenful of a list, and more as its end comes into view, so that a long one opens as fast as a short one. */
export function useReveal<Item>(items: Item[], first = FIRST_ROWS): [shown: Item[], more: ReactNode] {
  const { words } = useLanguage()
  const revealed = useContext(PlaceOfScreen)?.revealed
  const [count, setCount] = useState(revealed?.get(first) ?? first)
  useEffect(() => void revealed?.set(first, count), [revealed, first, count])
  const end = useRef<HTMLDivElement>(null)
  const left = items.length - count
  const hasMore = left > 0
  useEffect(() => {
    if (!hasMore || !end.current) return undefined
    const observer = new IntersectionObserver(
      (entries) =>
        entries.some(({ isIntersecting }) => isIntersecting) && startTransition(() => setCount(count * 2)),
    )
    observer.observe(end.current)
    return () => observer.disconnect()
  }, [count, hasMore])
  const more = hasMore && (
    <div className="more" ref={end}>
      <Button size="sm" onClick={() => setCount(count * 2)}>
        {words.showMore(left)}
      </Button>
    </div>
  )
  return [items.slice(0, count), more]
}
