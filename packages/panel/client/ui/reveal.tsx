import { type ReactNode, startTransition, useContext, useEffect, useRef, useState } from 'react'
import { Button } from '../host.ts'
import { PlaceOfScreen } from './place.tsx'
import { useLanguage } from './services.ts'

const FIRST_ROWS = 8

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
