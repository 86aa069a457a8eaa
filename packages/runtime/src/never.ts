/** For a call that wants a signal, and that nothing cancels. */
export const NEVER = new AbortController().signal
