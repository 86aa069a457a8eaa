// It imports nothing, so the `muster` command can ask before it loads `node:sqlite`.

/** Before 3.51.3, SQLite could corrupt a WAL database that two processes write at once. 3.50.7 has the fix too. */
export function isSoundSqlite(version = process.versions.sqlite ?? ''): boolean {
  const isFrom = (first: string): boolean => version.localeCompare(first, 'en', { numeric: true }) >= 0
  return isFrom('3.51.3') || (isFrom('3.50.7') && !isFrom('3.51'))
}
