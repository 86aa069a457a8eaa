import { expect } from 'vitest'

export const withSettings = (settings = {}) => ({
  packages: ['team-rooms'],
  rows: { 'team-rooms': { maxRooms: 100, ...settings } },
})

let rooms = 0

/** Opens a conversation for each name, on `hosts` in turn, and puts them in a new room that the first owns. */
export async function team(rig, names, hosts = [undefined]) {
  const room = `room ${++rooms}`
  const chats = []
  for (const [nth, name] of names.entries()) {
    const chat = await rig.chat({ host: hosts[nth % hosts.length] })
    if (nth === 0) await chat.command(`/room create ${room}`)
    expect(await chat.command(`/room join ${room} as ${name}`)).toContain(`Joined as ${name}`)
    chats.push(chat)
  }
  return [room, ...chats]
}

/** The texts of the posts in a conversation, in order. */
export const postsIn = (text) =>
  [...text.matchAll(/<muster-post [^>]*>\n(.*?)\n<\/muster-post>/gs)].map((match) => match[1])

export const numbered = (word, count) => Array.from({ length: count }, (_, nth) => `${word} ${nth + 1}`)

export const roomTools = ({ tools }) => tools.filter((tool) => tool.startsWith('room_'))
