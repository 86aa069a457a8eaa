/** Where one worker may write, at the moment of a call. */
export interface WriteScope {
  /** The conversation's workspace, which the worker can read. */
  project: string
  /** Where its merge goes: that workspace, or the directory that it was started in. */
  workspace: string
  folder: string
  /** For temporary files, inside the folder. */
  scratch: string
  /** False for a read-only worker, whose folder need not exist. */
  writable: boolean
  readPath: (typed: string) => string
  writePath: (typed: string) => string
}

/** What a worker is told when a write is refused. */
export const redirection = ({ folder, writable }: WriteScope): string =>
  writable
    ? `You may write only inside ${JSON.stringify(folder)}. To change a workspace file, copy it there with workspace_checkout and edit the copy; your parent merges it. For anything else, ask your parent in your result.`
    : 'You are read-only, so you may write nowhere. Describe the change in your result.'
