import { MusterError } from '../errors.ts'

/** A refusal that has not been thrown. A rule that returns one can be asked as well as enforced. */
export type Objection = ConstructorParameters<typeof MusterError>

export function refuse(objection: Objection | undefined): void {
  if (objection) throw new MusterError(...objection)
}
