import { globSync } from 'node:fs'
import { join } from 'node:path'
import { prepareDsh } from '../dsh/install.ts'
import { logFormat, logName, MAIN, type Release, RELEASES } from '../dsh/releases.ts'
import { Home } from '../host/home.ts'

/** The oldest release that has written a conversation in this home. */
const writerOf = (home: string): Release | undefined =>
  RELEASES.findLast(
    (release) => globSync(`sessions/*/*/${logName(logFormat(release))}*`, { cwd: home }).length > 0,
  )

/**
 * The home in which real conversations are kept. The wheels cannot migrate a log, so it stays on the release that
 * wrote them, and another pinned release gets a home beside it.
 */
export async function keptHome(base: string): Promise<Home> {
  const usual = join(base, 'home')
  const writer = writerOf(usual)
  const dsh = await prepareDsh(writer)
  if (process.env.DSH_BIN || writer === undefined) return new Home(usual, dsh.bin)
  if (writer !== MAIN)
    console.error(
      `The conversations in ${usual} stay on DSH ${writer}. MUSTER_HOST=${MAIN} runs in a home beside it.`,
    )
  return new Home(writer === dsh.version ? usual : `${usual}-${dsh.version}`, dsh.bin)
}
