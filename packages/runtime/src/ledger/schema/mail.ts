export const MAIL = `
CREATE TABLE mail (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recipient TEXT NOT NULL,
  sender TEXT NOT NULL,
  kind TEXT NOT NULL,
  key TEXT,
  wake INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'pending',
  at INTEGER NOT NULL,
  summary TEXT NOT NULL,
  chars INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX mail_open ON mail (recipient, id) WHERE state IN ('pending', 'offered');
CREATE INDEX mail_by_recipient ON mail (recipient) WHERE kind IN ('task', 'message', 'input');
CREATE INDEX mail_by_key ON mail (key, recipient) WHERE key IS NOT NULL;

CREATE TABLE mailboxes (
  recipient TEXT PRIMARY KEY,
  host TEXT NOT NULL
) STRICT;
`
