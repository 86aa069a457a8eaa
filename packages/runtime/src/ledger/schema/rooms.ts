export const ROOMS = `
CREATE TABLE rooms (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  owner TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'open',
  reason TEXT,
  chatter INTEGER NOT NULL DEFAULT 0,
  lastPost INTEGER NOT NULL DEFAULT 0,
  lastTask INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 0,
  createdAt INTEGER NOT NULL,
  data TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_kind ON rooms (kind, state);

CREATE TABLE room_members (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  role TEXT,
  data TEXT NOT NULL,
  UNIQUE (room, id)
) STRICT;
CREATE INDEX room_members_by_id ON room_members (id);

-- Without a rowid a room's rows lie together, so that deleting it rewrites few pages.
CREATE TABLE room_posts (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  sender TEXT NOT NULL,
  senderName TEXT NOT NULL,
  origin TEXT NOT NULL,
  recipient TEXT,
  recipientName TEXT,
  state TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE room_tasks (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  finished INTEGER,
  state TEXT NOT NULL,
  PRIMARY KEY (room, number)
) STRICT;

CREATE TABLE room_events (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE chairs (
  id TEXT PRIMARY KEY
) STRICT;
`
