import { packAll } from '../pack.ts'

/** Tests run against the packed tarballs, so they are made first. */
export default async function setup(): Promise<void> {
  await packAll()
}
