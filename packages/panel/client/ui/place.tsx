import { createContext, type ReactNode, useLayoutEffect, useRef } from 'react'

/** How far the person had come in a screen's list. */
export interface Place {
  scrollTop: number
  /** By the size that a list starts with, how many of its rows were revealed. */
  revealed: Map<number, number>
}

export const PlaceOfScreen = createContext<Place | undefined>(undefined)

/** Puts a screen back where it was, and notes where it goes. */
export function KeepPlace({ place, children }: { place: Place; children: ReactNode }) {
  const marker = useRef<HTMLTemplateElement>(null)
  useLayoutEffect(() => {
    const screen = marker.current?.parentElement
    if (!screen) return undefined
    const list = () => screen.querySelector('.scroll')
    if (place.scrollTop !== 0) list()?.scrollTo({ top: place.scrollTop })
    const note = ({ target }: Event): void => {
      if (target instanceof Element && target === list()) place.scrollTop = target.scrollTop
    }
    // A scroll does not bubble, but it can be captured.
    screen.addEventListener('scroll', note, true)
    return () => screen.removeEventListener('scroll', note, true)
  }, [place])
  return (
    <PlaceOfScreen.Provider value={place}>
      {children}
      <template ref={marker} />
    </PlaceOfScreen.Provider>
  )
}
