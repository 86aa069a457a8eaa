export type Named = { name: string }
export type Path = { path: string }
export type Cause = { cause: string }
export type Choice = { typed: string; known: string[] }
export type Limit = { limit: number }

export const named = (name: string): string => JSON.stringify(name)
