import { type AgentRecord, isActive, isPausedWithOthers, type Muster, type Tree } from '@dsh-muster/runtime'
import type { Author, Member, Objection, Room } from '@dsh-muster/runtime/rooms'

export const GROUP_ROW = 'group-work'
export const CHAIR = 'chair'

/** The author of a change that is no one's call, so that all whom it concerns are told. */
export const MUSTER: Author = { id: 'muster', name: 'Muster', origin: 'agent' }

export interface GroupState {
  goal: string
  stopWhen: string
  budget: number
  /** When the chair's turn began, while it is in one. The host does not resume a root after a crash. */
  chairBusySince?: number
  /** A member's turn has ended since it was last checked whether the room is at a standstill. */
  idleCheckDue?: boolean
  /** Members have talked among themselves since the chair was last woken. */
  unheard?: boolean
  /** No task is open, and the chair has yet to be told. */
  doneIsDue?: boolean
  /** Those that were removed or replaced. Their tokens still count, and their work may still be merged. */
  leavers?: Member[]
  /** The numbers of the posts that were sent as protocol messages. */
  protocolPosts?: number[]
  transcript?: string
}

export interface MemberState {
  instructions?: string
  ownFolder?: boolean
  /** Its role's check, which runs for each of its tasks beside the task's own. */
  check?: string
  /** The tasks for which its copy was last brought up to date. */
  startedOn?: number[]
  /** By sender, the last post that it has yet to answer. */
  askedBy?: Record<string, { post: number; isQuestion: boolean } | undefined>
  /** It has completed a task in this turn. */
  completed?: boolean
  /** It has sent a message or completed a task in this turn. */
  spoke?: boolean
  /** The start of the last closing text that said something. */
  lastWords?: string
  /** By task that it has left lying: whether it was reminded, or the chair was told as well. */
  lapses?: Record<number, 'reminded' | 'reported' | undefined>
  /** The member that it last wrote to, until that one ends its turn. */
  waitsFor?: string
  awaitsApproval?: boolean
  shutdown?: 'asked' | 'agreed'
}

/** A room whose owner is the chair, and whose other members are the chair's agents. It lasts as long as its `Room`. */
export class Group {
  readonly muster: Muster
  readonly room: Room
  #tree: Tree | undefined

  constructor(muster: Muster, room: Room) {
    this.muster = muster
    this.room = room
  }

  get chair(): string {
    return this.room.stored.owner
  }

  /** All but the chair. */
  get members(): Member[] {
    return this.room.members.filter(({ id }) => id !== this.chair)
  }

  get agents(): AgentRecord[] {
    return this.members.flatMap(({ id }) => this.agent(id) ?? [])
  }

  get tokens(): number {
    return this.allMembers.reduce((sum, { id }) => sum + (this.agent(id)?.spent ?? 0), 0)
  }

  /** With those that have left. */
  get allMembers(): Member[] {
    return [...(this.state.leavers ?? []), ...this.members]
  }

  get state(): GroupState {
    return JSON.parse(this.room.stored.data) as GroupState
  }

  /** Members are being asked to finish, or have been. */
  get isEnding(): boolean {
    return this.room.stored.state === 'closing' || this.room.stored.state === 'closed'
  }

  /** A room that is ending takes no further task, member or word from a person. */
  get whyNothingNew(): Objection | undefined {
    return this.isEnding ? ['room-closed/closing'] : undefined
  }

  set(fields: Partial<GroupState>): void {
    this.room.update({ data: JSON.stringify({ ...this.state, ...fields }) })
  }

  agent(id: string): AgentRecord | undefined {
    return (this.#tree ??= this.muster.agents.view(this.chair)).get(id)
  }

  /** Whether a member is at work, or is about to be. */
  isBusy(id: string): boolean {
    const agent = this.agent(id)
    if (!agent) return false
    return (
      isActive(agent) ||
      isPausedWithOthers(agent) ||
      (agent.status === 'done' && this.muster.delivery.wakes(id))
    )
  }

  /** Whether only the chair can make a member go on. */
  isHalted(id: string): boolean {
    if (id === this.chair) return false
    const status = this.agent(id)?.status
    return (
      !this.room.has(id) ||
      status === 'failed' ||
      status === 'stopped' ||
      this.stateOf(id).shutdown === 'agreed'
    )
  }

  author(id: string): Author {
    return this.room.author(id, 'agent')
  }

  stateOf(id: string): MemberState {
    return this.room.member(id).data as MemberState
  }

  note(id: string, fields: Partial<MemberState>): void {
    this.room.saveMember({ ...this.room.member(id), data: { ...this.stateOf(id), ...fields } })
  }

  /** The key of a notice to the chair. Closing the room takes back all that are unread. */
  chairKey(about: string): string {
    return this.room.key(`chair:${about}`)
  }

  tellChair(about: string, text: string, wake = true): void {
    this.room.tell(this.chair, text, { wake, about: `chair:${about}` })
    if (wake) this.set({ unheard: false })
  }

  /** Continues a member that was halted, which mail alone never does. */
  revive(id: string): void {
    this.room.ledger.afterCommit(() => this.muster.agents.continue(id))
  }
}
