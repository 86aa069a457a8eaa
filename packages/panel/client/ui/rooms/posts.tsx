import type { Post, RoomCard } from '../../../src/protocol.ts'
import { roomDraftKey } from '../../drafts.ts'
import { partiesOf, visitOf } from '../../present/rooms.ts'
import { Composer } from '../composer.tsx'
import { Markdown } from '../markdown.tsx'
import { Empty } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useLanguage, useServices } from '../services.ts'
import { MemberSelect } from './member-select.tsx'
import { useField } from './typed.tsx'

const FIRST_POSTS = 4

function Said({ post: { origin, text, protocol }, room }: { post: Post; room: RoomCard }) {
  const { words } = useLanguage()
  if (!protocol) return text && (origin === 'person' ? <p>{text}</p> : <Markdown text={text} />)
  // When a group closes, Muster gives the room's own reason.
  const note = protocol.note === room.reason ? words.reason(room) : protocol.note
  return (
    <>
      <p className="deed">{words.posts.protocols[protocol.type](protocol.approve)}</p>
      {note && <Markdown text={note} />}
    </>
  )
}

function PostItem({ post, room }: { post: Post; room: RoomCard }) {
  const { words, format } = useLanguage()
  const { sender, origin, state, at } = post
  const own = origin === 'person' && sender === room.session
  const { from, to } = partiesOf(room, post, words.rooms.former)
  return (
    <article className="message" data-own={own} data-state={state}>
      <header>
        <bdi className="name">{own ? words.you : from}</bdi>
        {origin !== 'agent' && !own && <span className="tag">{words.posts.origins[origin]}</span>}
        {to !== null && <span className="tag">{words.posts.onlyTo(to)}</span>}
        <time>{format.clock(at)}</time>
        {state !== 'sent' && <span className="message-state">{words.posts.states[state]}</span>}
      </header>
      <Said post={post} room={room} />
    </article>
  )
}

function NewPost({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const key = roomDraftKey(room, 'post')
  const draft = useField(key)
  return (
    <Composer
      draftKey={key}
      label={words.posts.write(room.name)}
      send={(text) => page.call('post', { visit: visitOf(room), text, to: draft.to })}
    >
      <MemberSelect
        label={words.posts.to}
        room={room}
        except={room.session}
        nobody={words.posts.everyone}
        value={draft.to}
        onPick={(to) => draft.choose({ to })}
      />
    </Composer>
  )
}

export function Posts({ room, posts }: { room: RoomCard; posts: Post[] }) {
  const { words } = useLanguage()
  // Newest first in a reversed column, which keeps the scroll position at the latest.
  const [shown, more] = useReveal(posts.toReversed(), FIRST_POSTS)
  return (
    <>
      {posts.length === 0 ? (
        <Empty title={words.posts.none} help={words.posts.noneHelp} />
      ) : (
        <div className="scroll posts" role="log" aria-label={words.rooms.tabs.posts} tabIndex={0}>
          {shown.map((post) => (
            <PostItem key={post.number} post={post} room={room} />
          ))}
          {more}
        </div>
      )}
      {room.actions.includes('post') && <NewPost room={room} />}
    </>
  )
}
