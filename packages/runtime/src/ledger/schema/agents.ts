export const AGENTS = `
CREATE TABLE roots (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL,
  profile TEXT NOT NULL,
  wakes INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE agents (
  id TEXT PRIMARY KEY,
  root TEXT NOT NULL,
  active INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX agents_by_root ON agents (root);
CREATE INDEX agents_active ON agents (root) WHERE active;

CREATE TABLE answers (
  agent TEXT PRIMARY KEY,
  said TEXT NOT NULL
) STRICT;
`
