import { globSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { execa } from 'execa'
import { z } from 'zod'

export const REPO = resolve(import.meta.dirname, '../..')
export const DIST = join(REPO, 'dist')

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  private: z.boolean().optional(),
  dsh: z.object({}).optional(),
})

export interface PublicPackage {
  /** The name without its scope. */
  name: string
  version: string
  dir: string
  tarball: string
  isDshPlugin: boolean
}

export function publicPackages(dist = DIST): PublicPackage[] {
  return globSync('{packages/*,presets/*,verify}/package.json', { cwd: REPO })
    .toSorted()
    .flatMap((file) => {
      const manifest = Manifest.parse(JSON.parse(readFileSync(join(REPO, file), 'utf8')))
      if (manifest.private) return []
      const name = manifest.name.replace('@dsh-muster/', '')
      const tarball = join(dist, `dsh-muster-${name}-${manifest.version}.tgz`)
      return [
        {
          name,
          version: manifest.version,
          dir: join(REPO, dirname(file)),
          tarball,
          isDshPlugin: manifest.dsh !== undefined,
        },
      ]
    })
}

export function tarballOf(name: string): string {
  const found = publicPackages().find((candidate) => candidate.name === name)
  if (!found) throw new Error(`No public package is called ${name}`)
  return found.tarball
}

/** Builds each package (its `prepack`) and writes its tarball. */
export async function pack(packages: PublicPackage[]): Promise<void> {
  await Promise.all(
    packages.map(({ dir, tarball }) =>
      execa('pnpm', ['pack', '--pack-destination', dirname(tarball)], { cwd: dir }),
    ),
  )
}

/** Packs every public package into an emptied dist/. */
export async function packAll(dist = DIST): Promise<PublicPackage[]> {
  rmSync(dist, { recursive: true, force: true })
  mkdirSync(dist)
  const packages = publicPackages(dist)
  await pack(packages)
  return packages
}
