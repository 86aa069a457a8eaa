import type { Chat } from '../host/chat.ts'
import { type Responder, say } from '../model/replies.ts'
import type { Rig } from '../rig.ts'
import { until } from '../wait.ts'
import { acknowledge, auditMessages, inputsOf, type Load, sending, type Sent } from './load.ts'
import { pick, type Random, think } from './random.ts'

const MEMBERS = 4
const MAX_TASKS = 150

interface Member {
  chat: Chat
  name: string
  /** What its agent has posted. */
  said: Sent[]
}

/** Sometimes answers a person's post with one of its own. */
function agent({ name, said }: Member, random: Random): Responder {
  return async (request) => {
    await think(random)
    acknowledge(said, request, /^\{"number":\d+,"to":\["/)
    if (!request.news.includes('[post ') || random() < 0.7) return say('Read.')
    const text = `[reply ${said.length} of ${name}]`
    return sending(said, text, 'room_post', { room_id: 'chaos', text })
  }
}

/** One room across two hosts, of which one is killed. People and agents on both post, and people add tasks. */
export async function roomLoad(rig: Rig, random: Random): Promise<Load> {
  const hosts = [await rig.web(), await rig.anotherWeb()]
  const members: Member[] = []
  for (let nth = 0; nth < MEMBERS; nth++) {
    const member = { chat: await rig.chat({ host: hosts[nth % 2] }), name: `m${nth}`, said: [] }
    // The host stores a conversation once it has had a turn.
    await member.chat.prompt('Hello.')
    await member.chat.hears('Hello.')
    await member.chat.idle()
    member.chat.otherwise = agent(member, random)
    if (nth === 0) await member.chat.command('/room create chaos')
    await member.chat.command(`/room join chaos as ${member.name}`)
    members.push(member)
  }
  const posts: (Sent & { from: Member })[] = []
  const tasks: Sent[] = []

  async function post(from: Member): Promise<void> {
    const sent = { text: `[post ${posts.length}]`, sure: false, from }
    posts.push(sent)
    sent.sure = (await from.chat.command(`/room send ${sent.text}`)).startsWith('Posted')
  }

  async function addTask({ chat }: Member): Promise<void> {
    const sent = { text: `[task ${tasks.length}]`, sure: false }
    tasks.push(sent)
    sent.sure = (await chat.command(`/room task add chaos ${sent.text}`)).includes('[pending]')
  }

  async function auditMember(member: Member): Promise<string[]> {
    const { chat, name } = member
    const streams = [
      posts.filter(({ from }) => from !== member),
      ...members.filter((other) => other !== member).map(({ said }) => said),
    ]
    const audit = async (): Promise<string[]> => {
      const log = await inputsOf(chat)
      return streams.flatMap((sent) => auditMessages(name, sent, log))
    }
    const problems = auditMessages(`the board of ${name}`, tasks, await chat.command('/room tasks'))
    // What is still missing after this wait is reported below.
    await until('the backlog', async () => !(await audit()).join().includes(' lost ')).catch(() => {})
    await chat.idle()
    return [...problems, ...(await audit())]
  }

  return {
    act: () => (random() < 0.1 && tasks.length < MAX_TASKS ? addTask : post)(pick(members, random)),
    get accepted() {
      return [...posts, ...members.flatMap(({ said }) => said)].filter(({ sure }) => sure).length
    },
    async audit() {
      const problems: string[] = []
      for (const member of members) problems.push(...(await auditMember(member)))
      return problems
    },
  }
}
