// The index that DSH's plugin market reads, in its format 1.
import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import type { Released } from './registry.ts'

const Manifest = z.object({
  name: z.string(),
  description: z.string(),
  keywords: z.array(z.string()),
  engines: z.object({ dsh: z.string() }),
})
const Locale = z.object({ meta: z.object({ title: z.string(), description: z.string() }).partial() })

const jsonAt = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'))

function entryOf({ dir, version, publishedAt }: Released): object {
  const { name, description, keywords, engines } = Manifest.parse(jsonAt(join(dir, 'package.json')))
  const localized = (key: 'title' | 'description', fallback: string): Record<string, string | undefined> => ({
    en: fallback,
    ...Object.fromEntries(
      globSync('locale/*.json', { cwd: dir }).map((file) => [
        basename(file, '.json').toLowerCase(),
        Locale.parse(jsonAt(join(dir, file))).meta[key] ?? fallback,
      ]),
    ),
  })
  const publishTimestamp = Math.floor(publishedAt.getTime() / 1000)
  return {
    name,
    title: localized('title', name),
    description: localized('description', description),
    metadata: { keywords },
    // With no registry named, each user's own is asked.
    versions: [{ version, publishTimestamp, source: { type: 'npm' }, engines }],
  }
}

/** It lists one release, since packages of different versions do not load together. */
export const marketIndex = (released: Released[]): object => ({
  format: 1,
  title: 'Muster',
  plugins: released.filter(({ isDshPlugin }) => isDshPlugin).map(entryOf),
})
