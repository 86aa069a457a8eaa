import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'

it('ends quietly when its reader has gone, as `head` does', async () => {
  const child = spawn(process.execPath, [join(import.meta.dirname, '../lib/muster-verify.js'), '--help'])
  child.stdout.destroy()
  const [complaints, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
  expect([complaints, status]).toEqual(['', 0])
})
