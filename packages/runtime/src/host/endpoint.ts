import * as z from 'zod/mini'
import { MusterError } from '../errors.ts'

export type Endpoint<Result = unknown> = (payload: unknown, signal: AbortSignal) => Promise<Result>

/** An endpoint that runs only on a payload of this shape, with no other fields. */
export function endpoint<Shape extends z.core.$ZodShape, Result>(
  shape: Shape,
  run: (payload: z.infer<z.ZodMiniObject<Shape>>, signal: AbortSignal) => Result | Promise<Result>,
): Endpoint<Result> {
  const schema: z.ZodMiniObject<Shape> = z.strictObject(shape)
  return async (payload, signal) => {
    const parsed = schema.safeParse(payload)
    if (parsed.success) return run(parsed.data, signal)
    const faults = parsed.error.issues.map(({ path, code }) => `${path.join('.') || 'payload'} (${code})`)
    throw new MusterError('bad-request/payload', { faults })
  }
}
