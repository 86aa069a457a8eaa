import { statSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import type { Chat } from '../host/chat.ts'
import { Rig } from '../rig.ts'
import { sleep } from '../wait.ts'
import { type Figure, median } from './figure.ts'
import { busyChat } from './support/busy.ts'
import { firstRequestBytes } from './support/bytes.ts'
import { ratio } from './support/timing.ts'

const ROOMS = 16
const MEMBERS = 8
const ROOMS_EACH = 4
/** Enough to fill the timeline, and so the bus as well. */
const POSTS = 500
const TASKS = 50
const ROUNDS = 40
const TEXT = 'x'.repeat(200)

interface Filled {
  name: string
  owner: Chat
  members: Chat[]
}

async function timed({ owner }: Filled, line: string): Promise<number> {
  const start = performance.now()
  const answer = await owner.command(`/room ${line}`)
  if (answer.startsWith('Error')) throw new Error(answer)
  return performance.now() - start
}

const post = (room: Filled): Promise<number> => timed(room, `send ${room.name} ${TEXT}`)

/** Rooms of eight whose members are all held in a model request, so that every letter stays in the ledger. */
async function openRooms(rig: Rig, count: number): Promise<Filled[]> {
  const rooms: Filled[] = []
  let chats: Chat[] = []
  for (let nth = 0; nth < count; nth++) {
    if (nth % ROOMS_EACH === 0)
      chats = await Promise.all(Array.from({ length: MEMBERS }, () => busyChat(rig)))
    const room = { name: `room${nth}`, owner: chats[0] as Chat, members: chats }
    await timed(room, `create ${room.name}`)
    for (const chat of chats) await chat.command(`/room join ${room.name}`)
    rooms.push(room)
  }
  return rooms
}

async function fill(room: Filled): Promise<void> {
  for (let nth = 1; nth <= TASKS; nth++) {
    await timed(room, `task add ${room.name} Job ${nth}`)
    await timed(room, `task done ${room.name} ${nth}`)
  }
  for (let nth = 0; nth < POSTS - 2 * TASKS; nth++) await post(room)
}

/** What one post appends to the write-ahead log, which is emptied first. */
async function bytesOfPost(rig: Rig, room: Filled): Promise<number> {
  using db = new DatabaseSync(rig.home.ledgerPath, { timeout: 5000 })
  const sizes: number[] = []
  for (let nth = 0; nth < ROUNDS; nth++) {
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    await post(room)
    sizes.push(statSync(`${rig.home.ledgerPath}-wal`).size)
  }
  return median(sizes)
}

/** The median time of a deletion. With `emptyMail` the members first leave and join again, which drops their unread mail. */
async function deleteAll(rooms: Filled[], emptyMail: boolean): Promise<number> {
  const times: number[] = []
  for (const room of rooms) {
    for (const chat of emptyMail ? room.members.slice(1) : [])
      for (const verb of ['leave', 'join']) await chat.command(`/room ${verb} ${room.name}`)
    times.push(await timed(room, `delete ${room.name}`))
  }
  return median(times)
}

async function crowding(): Promise<Figure[]> {
  await using fresh = await Rig.create({ packages: ['team-rooms'] })
  await using crowded = await Rig.create({ packages: ['team-rooms'] })
  const [empty] = (await openRooms(fresh, 1)) as [Filled]
  const rooms = (await openRooms(crowded, ROOMS)) as [Filled, ...Filled[]]
  await Promise.all(rooms.map(fill))
  const posting = await ratio(
    ROUNDS,
    () => post(rooms[0]),
    () => post(empty),
  )
  const bytes = await bytesOfPost(crowded, rooms[0])
  const unread = await deleteAll(rooms.slice(0, ROOMS / 2), false)
  const read = await deleteAll(rooms.slice(ROOMS / 2), true)
  return [
    { name: 'A post to 8 members, with 16 full rooms', value: posting.ours, unit: 'ms' },
    { name: 'The same, against a post in a new room', value: posting.ratio, unit: '×', atMost: 1.3 },
    { name: 'Written to the ledger by that post', value: bytes / 1000, unit: 'KB', atMost: 100 },
    { name: 'Deleting a full room', value: read / posting.ours, unit: 'posts', atMost: 5 },
    {
      name: 'The same, with 400 posts unread by each of 7 members',
      value: unread / posting.ours,
      unit: 'posts',
    },
  ]
}

async function acrossHosts(): Promise<Figure[]> {
  await using stock = await Rig.create({ packages: [] })
  await using rig = await Rig.create({ packages: ['team-rooms'] })
  const sender = await rig.chat()
  const recipient = await rig.chat({ host: await rig.anotherWeb() })
  await sender.command('/room create across')
  await recipient.command('/room join across')
  const times: number[] = []
  for (let nth = 0; nth < ROUNDS; nth++) {
    // Out of step with the other host's polling.
    await sleep(Math.random() * 50)
    const start = performance.now()
    await sender.command(`/room send Post ${nth}.`)
    times.push((await recipient.hears(`Post ${nth}.`)).receivedAt - start)
    await recipient.idle()
  }
  const base = await firstRequestBytes(stock)
  const member = await rig.chat()
  await member.command('/room join across')
  await member.prompt('Hello.')
  return [
    {
      name: "From a post to the model's request in another process",
      value: median(times),
      unit: 'ms',
      atMost: 250,
    },
    {
      name: 'Bytes added to a request, in no room',
      value: (await firstRequestBytes(rig)) - base,
      unit: 'bytes',
      atMost: 0,
    },
    {
      name: 'Bytes added to a request, in a room',
      value: (await member.request(1)).bytes - base,
      unit: 'bytes',
    },
  ]
}

export default async function rooms(): Promise<Figure[]> {
  return [...(await crowding()), ...(await acrossHosts())]
}
