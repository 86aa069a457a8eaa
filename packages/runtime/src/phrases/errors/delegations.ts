import { listOf, preview } from '../../format.ts'
import type { Cause, Choice, Path } from './params.ts'

export const DELEGATION_ERRORS = {
  'unknown-agent/delegate': ({ typed, known }: Choice) =>
    `No agent is called "${preview(typed, 60)}". Use one of: ${known.join(', ')}.`,
  'unknown-delegation': ({ typed, known }: Choice) =>
    `This conversation has no delegation "${preview(typed, 60)}". ${known.length > 0 ? `The newest are: ${listOf(known, 20)}.` : 'It has none.'}`,
  'no-reading-tools': () =>
    'A run can use only those of read, glob and grep that you have, and you have none. Do the work yourself.',
  'read-only/run': ({ tools }: { tools: readonly string[] }) =>
    `This run is read-only. It can use only: ${tools.join(', ')}.`,
  'newer-format': ({ path, format, latest }: Path & { format: number; latest: number }) =>
    `${path} is in format ${format}, and this version reads format ${latest}. Upgrade the plugin.`,
  damaged: ({ path, cause }: Path & Cause) =>
    `The header of ${path} is damaged (${cause}). Open the file to see its result.`,
  'bad-options': ({ cause }: Cause) => `The delegations plugin has bad options:\n${cause}`,
}
