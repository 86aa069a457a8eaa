// npm decides which registry this is and how to sign in. In GitHub Actions it needs no token.
import { execa } from 'execa'
import { z } from 'zod'
import type { PublicPackage } from '../pack.ts'

const Published = z.object({
  gitHead: z.string().optional(),
  time: z.record(z.string(), z.string()).optional(),
})
const NotFound = z.object({ error: z.object({ code: z.literal('E404') }) })

export interface Publishing {
  /** For `npm publish`. */
  flags: string[]
  /** The commit that is being released, where that is known. */
  commit?: string
}

export type Released = PublicPackage & { publishedAt: Date }

async function lookUp(spec: string): Promise<z.infer<typeof Published> | undefined> {
  const { stdout, stderr, failed } = await execa('npm', ['view', spec, '--json', '--prefer-online'], {
    reject: false,
  })
  // npm 12 gives a list where older releases give its one member.
  const [answer] = [JSON.parse(stdout || '[]') as unknown].flat()
  if (NotFound.safeParse(answer).success) return undefined
  if (failed) throw new Error(`The registry could not be asked about ${spec}.\n${stderr}`)
  return Published.optional().parse(answer)
}

/** Publishes those that the registry lacks, so a release that failed halfway can be run again. */
export async function publishMissing(
  packages: PublicPackage[],
  { flags, commit }: Publishing,
): Promise<Released[]> {
  const specOf = ({ name, version }: PublicPackage): string => `@dsh-muster/${name}@${version}`
  const found = await Promise.all(packages.map((each) => lookUp(specOf(each))))
  // Packages of two builds do not load together.
  const other = found.find((each) => commit && each?.gitHead && each.gitHead !== commit)
  if (other)
    throw new Error(`Part of this version was published from commit ${other.gitHead}. Release a new version.`)
  const released: Released[] = []
  for (const [index, each] of packages.entries()) {
    if (found[index]) console.log(`${specOf(each)} is published already.`)
    // On a terminal, npm may ask for a one-time password.
    else await execa('npm', ['publish', each.tarball, ...flags], { stdio: 'inherit' })
    released.push({ ...each, publishedAt: new Date(found[index]?.time?.[each.version] ?? Date.now()) })
  }
  return released
}
