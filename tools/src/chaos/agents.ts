import { z } from 'zod'
import type { Chat } from '../host/chat.ts'
import { call, type Responder, say } from '../model/replies.ts'
import type { Rig } from '../rig.ts'
import { until } from '../wait.ts'
import { auditMessages, inputsOf, type Load, type Sent } from './load.ts'
import { pick, type Random, think } from './random.ts'

const PARENTS = 2
const AGENTS_EACH = 6
const Started = z.object({ id: z.string() })

interface Worker {
  chat: Chat
  name: string
  id: string
  sent: Sent[]
}

/** Takes a few steps, then answers with a number that no other answer has. */
function worker(random: Random, answers: { count: number }): Responder {
  return async () => {
    await think(random)
    const nth = ++answers.count
    return random() < 0.6 ? call('glob', { pattern: `*.${nth}` }) : say(`[answer ${nth}]`)
  }
}

async function auditWorker({ chat, name, id, sent }: Worker, parentLog: string): Promise<string[]> {
  const problems = auditMessages(
    name,
    [{ text: `[task of ${name}]`, sure: true }, ...sent],
    await inputsOf(chat, id),
  )
  const result = await chat.command(`/agents result ${name}`)
  const answer = /\[answer \d+\]/.exec(result)?.[0]
  if (!result.startsWith(`${name}: done`) || !answer) return [...problems, `${name} ended wrongly: ${result}`]
  const notices = parentLog.split('<muster-notice ').filter((notice) => notice.startsWith(`agent="${name}"`))
  const told = notices
    .filter((notice) => notice.includes('status="done"'))
    .map((notice) => /\[answer \d+\]/.exec(notice)?.[0])
  if (told.at(-1) !== answer) problems.push(`the parent of ${name} last heard ${told.at(-1)}, not ${answer}`)
  if (new Set(told).size < told.length) problems.push(`the parent of ${name} heard an ending twice`)
  const untrue = notices.find((notice) => !/^[^>]*status="(done|interrupted)"/.test(notice))
  return untrue ? [...problems, `${name} was reported as ${untrue.slice(0, 300)}`] : problems
}

/** More agents than slots, each sent a stream of numbered messages. */
export async function agentLoad(rig: Rig, random: Random): Promise<Load> {
  const answers = { count: 0 }
  const chats: Chat[] = []
  const workers: Worker[] = []
  for (let parent = 0; parent < PARENTS; parent++) {
    const chat = await rig.chat()
    chats.push(chat)
    for (let nth = 0; nth < AGENTS_EACH; nth++) {
      const name = `w${parent}-${nth}`
      const task = `[task of ${name}]`
      rig.model.script(task, worker(random, answers))
      const { id } = Started.parse(await chat.json('background_agent', { label: name, task }))
      workers.push({ chat, name, id, sent: [] })
    }
  }

  async function send({ chat, name, sent }: Worker): Promise<void> {
    const message = { text: `[message ${sent.length}]`, sure: false }
    sent.push(message)
    message.sure = (await chat.command(`/agents send ${name} ${message.text}`)).startsWith('Sent')
  }

  /** Three kills in a row rightly leave an agent interrupted; a person then continues it. */
  async function atRest(chat: Chat): Promise<boolean> {
    const list = await chat.command('/agents')
    for (const each of workers) if (list.includes(`${each.name}: interrupted`)) await send(each)
    return !/: (queued|running|waiting|interrupted) |undelivered/.test(list)
  }

  return {
    act: () => send(pick(workers, random)),
    get accepted() {
      return workers.flatMap(({ sent }) => sent).filter(({ sure }) => sure).length
    },
    async audit() {
      const problems: string[] = []
      for (const chat of chats) {
        await until('the agents to come to rest', () => atRest(chat), 120_000).catch(async () => {
          problems.push(`agents did not come to rest:\n${await chat.command('/agents')}`)
        })
        await chat.json('bg_list')
        await chat.idle()
        const log = await inputsOf(chat)
        for (const each of workers) if (each.chat === chat) problems.push(...(await auditWorker(each, log)))
      }
      return problems
    },
  }
}
