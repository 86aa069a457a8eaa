import { useEffect, useState } from 'react'
import { useLanguage, useLive, whyFailed } from './services.ts'

export interface Loaded<T> {
  value?: T
  error?: string
  /** A newer answer is on its way. */
  isStale: boolean
}

/** The answer to `load`, asked again whenever `version` changes or the link comes back. With no version there is none. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  version: string | undefined,
): Loaded<T> {
  const { words } = useLanguage()
  const { link } = useLive()
  const [state, setState] = useState<{ value?: T; cause?: unknown; version?: string }>({})
  useEffect(() => {
    if (version === undefined) return setState({})
    if (link !== 'live') return undefined
    const request = new AbortController()
    load(request.signal).then(
      (value) => request.signal.aborted || setState({ value, version }),
      (cause: unknown) => request.signal.aborted || setState({ cause, version }),
    )
    return () => request.abort()
  }, [version, link])
  const error = state.cause === undefined ? undefined : whyFailed(state.cause, words)
  return { value: state.value, error, isStale: state.version !== version }
}
