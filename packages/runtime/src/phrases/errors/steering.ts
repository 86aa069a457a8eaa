import { type Named, named } from './params.ts'

/** A page may show an agent as it was a moment ago. */
export const STEERING_ERRORS_IN_PANEL = {
  'moved-on': ({ name, status }: Named & { status: string }) =>
    `Nothing was done, because ${named(name)} has moved on meanwhile. It is ${status} now.`,
}
