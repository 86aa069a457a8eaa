/** Where one worker may write, at the moment of a call. */
export interface WriteScope {
  /** Its copy of the project, which need not exist yet. */
  root: string
  /** Its own folder: the place in that copy where it was started. */
  folder: string
  writable: boolean
  readPath: (typed: string) => string
  /** The place in its copy that a path means, if it means one in the project. */
  ownPath: (typed: string) => string
  /** As `ownPath`, with the copy made ready for a write there. */
  writePath: (typed: string) => Promise<string>
  commandScope: (command: string) => Promise<CommandScope>
}

/** A folder that a copy was made of. */
export interface Original {
  path: string
  isNamedIn: (command: string) => boolean
  /** The folders in it that the copy links to, and that must stay readable. */
  kept: string[]
}

/** What one command sees, and where it may write. */
export interface CommandScope {
  directory: (typed: string) => string
  /** What it must be able to read even if that lies among the temporary files. */
  readable: string[]
  /** The copy that it runs in. With none it runs in the project. */
  copy?: {
    root: string
    originals: Original[]
    /** A folder of links that lead into an original, and must still do so when that is hidden. */
    objectLinks: string
    environment: Record<string, string>
  }
  /** Set if it may write in that copy, and then in these folders too. */
  grant?: { scratch: string; caches: string }
  /** Commands to run before it. */
  chores: { command: string; directory: string; done: () => Promise<void> }[]
  /** What the worker is told with the output. */
  note?: string
  /** May mend what the output shows, and returns what to tell the worker. */
  afterFailure: (output: string) => Promise<string | undefined>
}

/** What a worker is told when a write is refused. */
export const redirection = ({ folder, writable }: Pick<WriteScope, 'folder' | 'writable'>): string =>
  writable
    ? `You may write only inside ${JSON.stringify(folder)}, your copy of the workspace. Work there, with relative paths; your parent merges it. For anything else, ask your parent in your result.`
    : 'You are read-only, so you may write nowhere. Describe the change in your result.'
