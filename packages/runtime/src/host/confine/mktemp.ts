import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { writeWhole } from '../../system/files.ts'
import { musterPath } from '../home.ts'

/** Without a template, the `mktemp` of macOS ignores TMPDIR and uses a folder that all programs share. This gives it one. */
const SCRIPT = `#!/bin/sh
plain() {
  prefix=tmp flags=
  while [ $# -gt 0 ]; do
    case $1 in
      -t | -[dqu]t) [ $# -gt 1 ] || return; prefix=$2; [ "$1" = -t ] || flags="$flags \${1%t}"; shift ;;
      -[dqu] | -[dqu][dqu] | --directory | --quiet | --dry-run) flags="$flags $1" ;;
      *) return ;;
    esac
    shift
  done
  exec /usr/bin/mktemp $flags "\${TMPDIR:-/tmp}/$prefix.XXXXXXXXXX"
}
plain "$@"
exec /usr/bin/mktemp "$@"
`

/** A command under which `mktemp` keeps to TMPDIR. The script lies where no worker can write. */
export function withOwnMktemp(command: readonly string[]): string[] {
  const script = musterPath('bin', hash('sha1', SCRIPT).slice(0, 8), 'mktemp')
  if (!existsSync(script)) writeWhole(script, SCRIPT, 0o700)
  return ['sh', '-c', 'PATH=$0:$PATH; exec "$@"', dirname(script), ...command]
}
