/** A browser may refuse its storage, and the panel then only forgets. */
function tolerantly<T>(access: () => T): T | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

/** `sessionStorage` is one tab's and outlasts a reload. `localStorage` is shared by all tabs. */
type Area = 'sessionStorage' | 'localStorage'

export const readStored = <T>(area: Area, key: string): Partial<T> | undefined =>
  tolerantly(() => JSON.parse(window[area].getItem(key) ?? '{}') as Partial<T>)

export const writeStored = (area: Area, key: string, value: object): void =>
  tolerantly(() => window[area].setItem(key, JSON.stringify(value)))
