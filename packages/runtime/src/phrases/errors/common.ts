import { quoted } from '../../format.ts'
import type { Cause, Choice, Limit, Path } from './params.ts'

export const COMMON_ERRORS_IN_PANEL = {
  empty: ({ what }: { what: string }) => `The ${what} is empty.`,
  'too-long': ({ what, length, limit }: { what: string; length: number } & Limit) =>
    `The ${what} has ${length} characters and the limit is ${limit}. Shorten it, or put the long part in a file.`,
  'bad-request/endpoint': ({ method }: { method: string }) => `There is no endpoint called ${method}.`,
  'bad-request/payload': ({ faults }: { faults: string[] }) =>
    `The request is not valid: ${faults.join(', ')}.`,
  'host-unsupported': ({ lack }: { lack: string }) =>
    `Muster's agents are off: this host has no ${lack}. Use a DSH release that Muster supports.`,
  'conversation-closed': ({ id }: { id: string }) => `The conversation ${id} is not open.`,
  'conversation-closed/profile': () => 'In this profile only its client can open a conversation.',

  'ledger-damaged': ({ path, cause }: Path & Cause) =>
    `Muster's ledger ${path} is damaged (${cause}) and was left as it is. Restore it from a backup, or move it away to start an empty one.`,
  'ledger-unwritable': ({ path, cause }: Path & Cause) =>
    `Muster's ledger ${path} cannot be written (${cause}). Check that the disk is not full and the folder is writable, then try again.`,
  'ledger-locked': ({ path }: Path) =>
    `Muster's ledger ${path} is locked by another program. Close that program and try again.`,
  'ledger-closed': () => 'Muster is shutting down. Try again once it is back.',
  'ledger-newer': ({ path, format, latest }: Path & { format: number; latest: number }) =>
    `Muster's ledger ${path} has format ${format} and this Muster reads up to ${latest}. Upgrade Muster; the file was left as it is.`,
  'ledger-old-node': ({ node }: { node: string }) =>
    `Muster's ledger stays closed, because the SQLite in Node ${node} can corrupt a file that several processes share. Upgrade Node to 22.22.3, 24.15 or 26, or a later release of one of these.`,
  'ledger-in-use': ({ path }: Path) =>
    `Muster's ledger ${path} needs an upgrade, and another host has it open. Close that host and try again.`,
  'store-unavailable': ({ cause }: Cause) => cause,
}

export const COMMON_ERRORS = {
  ...COMMON_ERRORS_IN_PANEL,
  usage: ({ usage }: { usage: string }) => `Usage: ${usage}`,
  'bad-number': ({ what, typed }: { what: string; typed: string }) =>
    `The ${what} must be a whole number, and ${quoted(typed)} is not one.`,
  'bad-offset': ({ limit }: Limit) => `The offset must be a whole number from 0 to ${limit}.`,
  'bad-provider': ({ typed, known, loaded }: Choice & { loaded: boolean }) =>
    `The subagent provider "${typed}" ${loaded ? 'cannot continue its children' : 'is not loaded'}. Set \`provider\` to one of: ${known.join(', ')}.`,
  'host-unsupported/id': () => 'This DSH release does not start a child under a reserved id.',
  'host-unsupported/code-mode': () =>
    'This agent may not use run_code, and this DSH release cannot take it out of Code Mode. Start it from a preset with native tools.',

  'bad-arguments': ({ cause }: Cause) => cause,
  'bad-arguments/unknown': ({ typed, known }: Choice) =>
    `Nothing was done: this tool has no argument ${quoted(typed)}. It takes ${known.join(', ') || 'none'}.`,
}
