// The host's side of its standard streams.
import { outliveReaders } from '@dsh-muster/runtime/system'
import { MARK, type Message } from '../outcome/facts.ts'

export function tell(message: Message): void {
  process.stdout.write(`${MARK}${JSON.stringify(message)}\n`)
}

/** Resolves when the command asks for a stop, or has been killed. Reading also keeps the process alive. */
export function stopRequested(): Promise<'asked' | 'orphaned'> {
  outliveReaders()
  return new Promise((resolve) => {
    const orphaned = (): void => resolve('orphaned')
    process.stdin
      .on('data', () => resolve('asked'))
      .on('end', orphaned)
      .on('error', orphaned)
  })
}
