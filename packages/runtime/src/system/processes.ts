import { type ChildProcess, execFile } from 'node:child_process'
import { join } from 'node:path'

/** Spawn options with which `endTree` reaches all that a command starts, and a terminal's Ctrl-C does not. */
export const OWN_TREE = { detached: process.platform !== 'win32', windowsHide: true }

/**
 * Ends a command and what it has started. One that was spawned without `OWN_TREE` may leave its children.
 * Windows has no signals, and finds a command's children only while the command runs.
 */
export function endTree(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): void {
  const { pid } = child
  if (pid === undefined) return
  if (process.platform !== 'win32') {
    try {
      process.kill(-pid, signal)
    } catch {
      child.kill(signal)
    }
  } else if (child.exitCode === null && child.signalCode === null) {
    // By its full path, since Windows looks for a program in the working folder first.
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    execFile(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, (error) => {
      if (error) child.kill()
    })
  }
}
