import { readFileSync } from 'node:fs'
import { LEFT_OUT } from '../../phrases/review.ts'
import { probe, walk } from '../files/disk.ts'

/** The stash and the branches in which a worker has work that is not in its files. Git itself must not be run there. */
export async function workSetAside(root: string): Promise<string[]> {
  const read = (name: string): string | undefined => {
    const file = probe(root, `.git/${name}`)
    return file.kind === 'file' ? readFileSync(file.location, 'utf8').trim() : undefined
  }
  const head = read('HEAD')
  const tip = head?.startsWith('ref: refs/') && !head.includes('..') ? read(head.slice('ref: '.length)) : head
  const found = read('refs/stash') ? ['the git stash'] : []
  await walk(probe(root, '.git/logs/refs/heads'), ({ kind, path }) => {
    const ref = path.slice('.git/logs/'.length)
    const hasCommits = kind === 'file' && read(`logs/${ref}`)?.includes('\tcommit')
    if (hasCommits && read(ref) !== tip) found.push(`the git branch ${ref.slice('refs/heads/'.length)}`)
    return true
  })
  return found.map((place) => `${place} (${LEFT_OUT.setAside})`)
}
