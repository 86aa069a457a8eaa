import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { compose, presetFolders } from '../presets/compose.ts'

for (const [file, text] of presetFolders().flatMap((folder) => [...compose(folder)])) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
