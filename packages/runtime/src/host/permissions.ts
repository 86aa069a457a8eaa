import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { detach } from '../console.ts'
import { allEvents, ownEvents } from './logs.ts'
import { parentOf, type Sessions } from './sessions.ts'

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

/** A mode that a plugin gave this child itself stays its limit. */
function modeFor(session: Session, inherited: string): string {
  const own = (ownEvents(session) as Logged).filter(
    ({ data, type }) => type === MODE && !(data as Permission).source,
  )
  const { mode = inherited } = permissionIn(own)
  return MODES.indexOf(mode) < MODES.indexOf(inherited) ? mode : inherited
}

/** The host copies a root's permission to a child once. This keeps the copy up to date, for those that `rootOf` knows. */
export function passOnPermissions(
  ctx: Context,
  sessions: Sessions,
  rootOf: (id: string) => string | undefined,
): void {
  const ofRoots = new WeakMap<Session, Permission>()

  function update(child: Agent): void {
    const root = parentOf(child) !== undefined && sessions.agent(rootOf(child.id) ?? '')?.session
    if (!root) return
    const wanted = ofRoots.get(root) ?? permissionIn(allEvents(root))
    ofRoots.set(root, wanted)
    const { session } = child
    const has = permissionIn(allEvents(session))
    const append = session.append.bind(session) as (type: string, data: Permission) => unknown
    const mode = wanted.mode && modeFor(session, wanted.mode)
    if (wanted.preset !== has.preset && [wanted.preset, has.preset].includes('auto'))
      append(PRESET, { preset: wanted.preset })
    if (mode && mode !== has.mode) append(MODE, { mode, source: 'delegation' })
  }

  const updateSafely = (agent: Agent): void => detach('passing on a permission', () => update(agent))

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
