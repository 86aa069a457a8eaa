import type { Post, RoomCard } from '../../../src/protocol.ts'
import { isMember } from '../../present/rooms.ts'
import { Composer } from '../composer.tsx'
import { Markdown } from '../markdown.tsx'
import { Empty, useReveal } from '../parts.tsx'
import { useDraft, useLanguage, useServices } from '../services.ts'
import { MemberSelect } from './member-select.tsx'
import { visitOf } from './summary.tsx'

const FIRST_POSTS = 4

function PostItem({ post, room }: { post: Post; room: RoomCard }) {
  const { words, format } = useLanguage()
  const { sender, from, recipient, to, origin, state, at, text } = post
  const own = origin === 'person' && sender === room.session
  const name = origin === 'external' || isMember(room, sender) ? from : words.rooms.former(from)
  return (
    <article className="message" data-own={own} data-state={state}>
      <header>
        <bdi className="name">{own ? words.you : name}</bdi>
        {origin !== 'agent' && !own && <span className="tag">{words.posts.origins[origin]}</span>}
        {to !== null && (
          <span className="tag">
            {words.posts.onlyTo(isMember(room, recipient) ? to : words.rooms.former(to))}
          </span>
        )}
        <time>{format.clock(at)}</time>
        {state !== 'sent' && <span className="message-state">{words.posts.states[state]}</span>}
      </header>
      {text && (origin === 'person' ? <p>{text}</p> : <Markdown text={text} />)}
    </article>
  )
}

function NewPost({ room }: { room: RoomCard }) {
  const { page, drafts } = useServices()
  const { words } = useLanguage()
  const key = `${room.id} ${room.session}`
  const draft = useDraft(key)
  return (
    <Composer
      draftKey={key}
      label={words.posts.write(room.name)}
      send={(text) => page.call('post', { visit: visitOf(room), text, to: draft.to })}
    >
      <MemberSelect
        label={words.posts.to}
        members={room.members.filter(({ id }) => id !== room.session)}
        nobody={words.posts.everyone}
        value={draft.to}
        onPick={(to) => drafts.update({ [key]: { ...draft, to } })}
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
      {room.state !== 'closed' && <NewPost room={room} />}
    </>
  )
}
