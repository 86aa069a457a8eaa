import type { Offer, RoleSource, RoleTerms } from '../agents/role.ts'
import { warn } from '../console.ts'
import { messageOf, MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Model } from '../host/models.ts'
import type { PromptAdditions } from '../host/prompt.ts'
import type { SessionInfo } from '../host/sessions.ts'
import { disarm, nameKey } from '../text.ts'
import type { Catalogue } from './catalogue.ts'
import { projectsOf, roleFolders, teamFolders } from './folders.ts'
import { type Found, listing, placeOf, promptLines } from './listing.ts'
import { routeOf } from './route.ts'
import type { Team } from './team-file.ts'
import { maskFrom } from './tool-rules.ts'

export interface RoleOptions {
  /** A model that was asked for by name. It comes before the role's. */
  model?: string
  /** What the agent would have without the role. By default, its parent's. */
  defaultModel?: Partial<Model>
  /** Tools that the role does not take away, such as those of a room. */
  keep?: string[]
}

type Kind = keyof Found

const NONE: Catalogue<never> = { usable: [], broken: [], hidden: [] }

/** The roles and teams that a conversation can name. */
export class Roles implements RoleSource {
  readonly #host: Pick<Host, 'sessions' | 'models'>
  readonly #home: string
  readonly #rootOf: (session: SessionInfo) => string
  readonly #offers = new Set<Offer>()
  readonly #shipped = new Set<string>()
  /** By root. They are made once, so that no step reads a folder and the start of its prompt stays the same. */
  readonly #lines = new Map<string, Partial<Record<Kind, Promise<string>>>>()

  constructor(
    host: Pick<Host, 'sessions' | 'models' | 'events'>,
    home: string,
    rootOf: (session: SessionInfo) => string,
  ) {
    this.#host = host
    this.#home = home
    this.#rootOf = rootOf
    host.events.unloaded.on((id) => this.#lines.delete(id))
  }

  /** Lists the names in the prompt of those who have the tool. */
  offer(offer: Offer): () => void {
    this.#offers.add(offer)
    return () => void this.#offers.delete(offer)
  }

  /** Adds a package's folder of team files, which come after a person's own. */
  shipTeams(folder: string): () => void {
    this.#shipped.add(folder)
    this.#lines.clear()
    return () => {
      this.#shipped.delete(folder)
      this.#lines.clear()
    }
  }

  /** The names of the roles or teams, as the files are now. That of a broken file counts, so that asking for it says why. */
  async names(caller: SessionInfo, kind: Kind): Promise<string[]> {
    const { usable, broken } = await this.#read(caller, kind)
    return [...usable, ...broken].flatMap(({ name }) => name ?? [])
  }

  /** What to give as `StartRequest.role`. Fails if there is no such role, or its file is broken. */
  async resolve(parent: SessionInfo, name: string, options: RoleOptions = {}): Promise<RoleTerms> {
    const { sessions, models } = this.#host
    const role = this.#pick(parent, await this.#roles(parent), name, 'unknown-role')
    const { allow, deny } = maskFrom(role.tools, sessions.toolNames(parent.id))
    // A worker cannot do without it, and no other agent is offered it.
    const keep = ['workspace_checkout', ...(options.keep ?? [])]
    return {
      name: role.name,
      description: role.description,
      persona: role.persona && disarm(role.persona),
      mask: { allow: allow && [...allow, ...keep], deny: deny?.filter((tool) => !keep.includes(tool)) },
      model: await routeOf(models, parent.id, role, options),
      readOnly: role.readOnly,
      ownFolder: role.workspace === 'own',
      check: role.check,
      budget: role.tokenBudget,
    }
  }

  /** Fails if there is no such team, or its file is broken. */
  async team(caller: SessionInfo, name: string): Promise<Team> {
    return this.#pick(caller, await this.#teams(caller), name, 'unknown-team')
  }

  /** For a person, who expects the model to know of the same files afterwards. */
  async list(caller: SessionInfo): Promise<string> {
    this.#lines.delete(this.#rootOf(caller))
    return listing(
      { roles: await this.#roles(caller), teams: await this.#teams(caller) },
      this.#workspaceOf(caller),
    )
  }

  async additions(session: SessionInfo, has: (tool: string) => boolean): Promise<PromptAdditions> {
    if (this.#offers.size === 0) return { text: '', parameters: [] }
    const offers = [...this.#offers]
    const open: Offer[] = []
    const parts: string[] = []
    const known = this.#lines.get(this.#rootOf(session))
    for (const kind of ['roles', 'teams'] as const) {
      // This runs at each step. Asking the host for a tool is slow, and reading the files is slower.
      if ((await known?.[kind]) === '') continue
      const uses = offers.filter(
        ({ tool, names = 'roles', to }) => names === kind && to?.(session) !== false && has(tool),
      )
      const lines = uses.length > 0 && (await this.#linesFor(session, kind))
      if (!lines) continue
      const where = uses.map(({ tool, parameter }) => `${tool}(${parameter})`).sort()
      parts.push(
        `These ${kind}, described by their own files, can be named in ${where.join(', ')}:\n${lines}`,
      )
      open.push(...uses)
    }
    return {
      text: parts.join('\n\n'),
      parameters: offers.flatMap((offer) => {
        const { tool, parameter: name, schema } = offer
        return schema ? [{ tool, name, schema: open.includes(offer) ? schema : undefined }] : []
      }),
    }
  }

  #linesFor(session: SessionInfo, kind: Kind): Promise<string> {
    const root = this.#rootOf(session)
    const lines = this.#lines.get(root) ?? {}
    this.#lines.set(root, lines)
    return (lines[kind] ??= this.#read(session, kind).then(
      ({ usable }) => promptLines(usable),
      (error: unknown) => {
        // A conversation can do without the list.
        warn(`reading the ${kind} failed: ${messageOf(error)}`)
        return ''
      },
    ))
  }

  /** The root's, so that no worker takes roles from a folder that it can write. */
  #workspaceOf(session: SessionInfo): string | undefined {
    return (this.#host.sessions.info(this.#rootOf(session)) ?? session).cwd
  }

  #read(session: SessionInfo, kind: Kind): Promise<Found[Kind]> {
    return kind === 'roles' ? this.#roles(session) : this.#teams(session)
  }

  async #roles(session: SessionInfo): Promise<Found['roles']> {
    const folders = roleFolders(await projectsOf(this.#workspaceOf(session)), this.#home)
    return folders.length === 0 ? NONE : (await import('./catalogue.ts')).readRoles(folders)
  }

  async #teams(session: SessionInfo): Promise<Found['teams']> {
    const projects = await projectsOf(this.#workspaceOf(session))
    const folders = teamFolders(projects, this.#home, [...this.#shipped].sort())
    return folders.length === 0 ? NONE : (await import('./catalogue.ts')).readTeams(folders)
  }

  #pick<Item extends { name: string }>(
    caller: SessionInfo,
    { usable, broken }: Catalogue<Item>,
    typed: string,
    unknown: 'unknown-role' | 'unknown-team',
  ): Item {
    const isIt = ({ name }: { name?: string }): boolean =>
      name !== undefined && nameKey(name) === nameKey(typed)
    const [item, file] = [usable.find(isIt), broken.find(isIt)]
    if (item) return item
    if (!file) throw new MusterError(unknown, { typed, known: usable.map(({ name }) => name) })
    const path = placeOf(file, this.#workspaceOf(caller))
    throw new MusterError('broken-file', { name: typed, path, cause: file.cause })
  }
}
