import type { Context } from '@deepseek-ai/cordis'
import { Agents } from './agents/agents.ts'
import { wordTerms } from './agents/checks/terms.ts'
import { agentsCommand } from './agents/command.ts'
import { musterPath } from './host/home.ts'
import { Host } from './host/host.ts'
import type { ChildPrompt } from './host/prompt.ts'
import type { SessionInfo } from './host/sessions.ts'
import { registerCommand } from './host/tools.ts'
import { ForeignCommits } from './ledger/foreign.ts'
import { Ledger } from './ledger/ledger.ts'
import { Presence } from './ledger/presence.ts'
import { Briefs } from './mail/briefs.ts'
import { Delivery } from './mail/delivery.ts'
import { Mail } from './mail/mail.ts'
import { Mailboxes } from './mail/mailboxes.ts'
import { Roles } from './roles/roles.ts'
import { Notifier } from './notify/notifier.ts'
import { Rooms } from './rooms/rooms.ts'

type Restriction = (id: string, tool: string) => string | undefined
type Persona = (child: SessionInfo) => string | undefined

/** The runtime: one per host, whichever packages are installed. */
export class Muster {
  readonly host: Host
  readonly ledger = new Ledger(musterPath('ledger.sqlite'))
  readonly presence = new Presence(musterPath('hosts'))
  readonly mail = new Mail(this.ledger)
  readonly foreign = new ForeignCommits(this.ledger)
  readonly rooms = new Rooms(this.ledger, this.mail)
  readonly mailboxes: Mailboxes
  readonly delivery: Delivery
  readonly briefs: Briefs
  readonly roles: Roles
  readonly agents: Agents
  readonly notifier: Notifier
  readonly #restrictions = new Set<Restriction>()
  readonly #personas = new Set<Persona>()
  readonly #parts = new Map<string, unknown>()
  readonly #ctx: Context

  constructor(ctx: Context) {
    this.#ctx = ctx
    const { ledger, presence, mail } = this
    const host = (this.host = new Host(ctx))
    const delivery = (this.delivery = new Delivery(ledger, mail, host))
    const mailboxes = (this.mailboxes = new Mailboxes(ledger, presence, mail, this.foreign, host))
    const roles = (this.roles = new Roles(host, musterPath(), (session) => this.agents.rootOf(session)))
    const agents = (this.agents = new Agents({ host, ledger, presence, mail, delivery, mailboxes, roles }))
    this.notifier = new Notifier({ host, ledger, presence, agents, rooms: this.rooms })
    this.briefs = new Briefs(ledger, mail, host)
    this.briefs.add('agents', (id) => agents.views.brief(agents.view(agents.rootOf(id)), id))
    this.briefs.add('your check', (id) => {
      const check = agents.get(id)?.policy.check
      return check && wordTerms(check)
    })
    this.restrict(agents.hooks.policy.refusal)
    host.hook({
      ...agents.hooks,
      policy: {
        ...agents.hooks.policy,
        refusal: (id, tool) => this.#refusal(id, tool),
        prompt: (id) => this.#prompt(id),
      },
    })
    registerCommand(
      ctx,
      agentsCommand(agents, mail, (session) => roles.list(session)),
    )
  }

  /** Withholds tools: one for which `restriction` gives a reason is neither offered to that agent nor run. */
  restrict(restriction: Restriction): () => void {
    this.#restrictions.add(restriction)
    return () => void this.#restrictions.delete(restriction)
  }

  /** Gives a persona to managed children that have none, where that of their preset is meant for the root alone. */
  addPersona(persona: Persona): () => void {
    this.#personas.add(persona)
    return () => void this.#personas.delete(persona)
  }

  /** A mechanism that only some packages carry. The first to ask builds it, and it lasts as long as the runtime. */
  part<Part>(name: string, build: (ctx: Context) => Part): Part {
    if (!this.#parts.has(name)) this.#parts.set(name, build(this.#ctx))
    return this.#parts.get(name) as Part
  }

  /** A part, if a package has built it. */
  builtPart<Part>(name: string): Part | undefined {
    return this.#parts.get(name) as Part | undefined
  }

  dispose(): void {
    this.agents.dispose()
    this.notifier.dispose()
    this.foreign.close()
    this.ledger.close()
    this.presence.close()
  }

  #prompt(id: string): ChildPrompt | undefined {
    const prompt = this.agents.hooks.policy.prompt(id)
    const child = prompt && prompt.persona === undefined && this.host.sessions.info(id)
    if (!child) return prompt
    return { ...prompt, persona: [...this.#personas].map((persona) => persona(child)).find(Boolean) }
  }

  #refusal(id: string, tool: string): string | undefined {
    for (const restriction of this.#restrictions) {
      const reason = restriction(id, tool)
      if (reason !== undefined) return reason
    }
    return undefined
  }
}
