import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { detach } from '../console.ts'
import { liesIn } from '../paths.ts'
import { allEvents, ownEvents } from './logs.ts'
import { isClosing, parentOf, type Sessions } from './sessions.ts'
import { guardTools } from './support.ts'

const MODE = 'sandbox/mode'
const PRESET = 'permission/preset'

/** From the narrowest. */
const MODES = ['read-only', 'workspace-write', 'danger-full-access']

interface Permission {
  mode?: string
  /** `auto` is full access in which each call is reviewed, so the mode must never be passed on without it. */
  preset?: string
  /** `delegation` where the mode is a copy of the parent's. */
  source?: string
}

type Logged = readonly { type: string; data: unknown }[]

const isPermission = ({ type }: Logged[number]): boolean => type === MODE || type === PRESET

const permissionIn = (events: Logged): Permission =>
  Object.assign({}, ...events.filter(isPermission).map(({ data }) => data)) as Permission

const isNarrower = (mode: string, than: string): boolean => MODES.indexOf(mode) < MODES.indexOf(than)

export const narrowest = <Mode extends string>(first: Mode, ...others: (Mode | undefined)[]): Mode =>
  others.reduce<Mode>((least, mode) => (mode && isNarrower(mode, least) ? mode : least), first)

/** Whether a sandbox lets its commands write at all, or in `directory`. */
export function allowsWrite(
  sandbox: { mode: string; workspaceRoot: string } | undefined,
  directory?: string,
): boolean {
  if (sandbox?.mode !== 'workspace-write') return sandbox?.mode !== 'read-only'
  return directory === undefined || liesIn(sandbox.workspaceRoot, directory)
}

export const isReviewed = (session: Session): boolean => permissionIn(allEvents(session)).preset === 'auto'

/** A mode that a plugin gave a child itself stays the limit for it and for all below it. */
function limitOf(session: Session): string | undefined {
  const own = (ownEvents(session) as Logged).filter(
    ({ data, type }) => type === MODE && !(data as Permission).source,
  )
  return permissionIn(own).mode
}

/** The host copies a root's permission to a child once. This keeps the copy up to date, for those that `rootOf` knows. */
export function passOnPermissions(
  ctx: Context,
  sessions: Sessions,
  rootOf: (id: string) => string | undefined,
  isReadOnly: (id: string) => boolean,
): void {
  const ofRoots = new WeakMap<Session, Permission>()
  /** The host changes no mode while a child has a persistent shell open. */
  const tooWide = new WeakSet<Agent>()

  function modeFor(child: Agent | undefined, ofRoot: string): string {
    const parent = child && parentOf(child)
    if (!child || parent === undefined) return ofRoot
    const [inherited, limit] = [modeFor(sessions.agent(parent), ofRoot), limitOf(child.session)]
    return narrowest(inherited, limit)
  }

  function update(child: Agent): void {
    const root = parentOf(child) !== undefined && sessions.agent(rootOf(child.id) ?? '')?.session
    if (!root || isClosing(child)) return
    const wanted = ofRoots.get(root) ?? permissionIn(allEvents(root))
    ofRoots.set(root, wanted)
    const { session } = child
    const has = permissionIn(allEvents(session))
    const append = session.append.bind(session) as (type: string, data: Permission) => unknown
    const mode = isReadOnly(child.id) ? 'read-only' : wanted.mode && modeFor(child, wanted.mode)
    if (wanted.preset === 'auto' && has.preset !== 'auto') append(PRESET, { preset: wanted.preset })
    if (mode && mode !== has.mode) {
      if (has.mode === undefined || isNarrower(mode, has.mode)) tooWide.add(child)
      append(MODE, { mode, source: 'delegation' })
    }
    tooWide.delete(child)
    if (has.preset === 'auto' && wanted.preset !== 'auto') append(PRESET, { preset: wanted.preset })
  }

  const updateSafely = (agent: Agent): void => detach('passing on a permission', () => update(agent))

  guardTools(ctx, {
    covers: (agent) => tooWide.has(agent),
    refusal: (agent) =>
      tooWide.has(agent)
        ? 'The person has narrowed the permission of this conversation, which cannot reach your open shell. End your turn and say what is left. A message continues you under the new permission.'
        : undefined,
  })
  ctx.on('agent/created', ({ agent }) => updateSafely(agent))
  ctx.on('session/event', (session, event) => {
    if (!isPermission(event) || session.header.origin === 'subagent') return
    ofRoots.delete(session)
    // A change is several events, and a log takes none while one is handed out.
    queueMicrotask(() =>
      ctx.agents
        .list()
        .filter(({ id }) => rootOf(id) === session.id)
        .forEach(updateSafely),
    )
  })
}
