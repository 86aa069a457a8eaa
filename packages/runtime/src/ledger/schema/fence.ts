export const FENCE = `
CREATE TABLE workers (
  id TEXT PRIMARY KEY,
  parent TEXT NOT NULL,
  label TEXT NOT NULL,
  workspace TEXT NOT NULL,
  name TEXT NOT NULL,
  UNIQUE (workspace, name)
) STRICT;
CREATE INDEX workers_by_parent ON workers (parent);

CREATE TABLE bases (
  worker TEXT NOT NULL,
  path TEXT NOT NULL,
  hash TEXT NOT NULL,
  mode INTEGER NOT NULL,
  stamp TEXT,
  PRIMARY KEY (worker, path)
) STRICT, WITHOUT ROWID;

CREATE TABLE file_receipts (
  agent TEXT PRIMARY KEY,
  ending TEXT NOT NULL,
  facts TEXT NOT NULL
) STRICT;

-- A merge has a host for as long as it is being applied.
CREATE TABLE merges (
  id INTEGER PRIMARY KEY,
  worker TEXT NOT NULL,
  workspace TEXT NOT NULL,
  host TEXT,
  plan TEXT NOT NULL
) STRICT;
CREATE INDEX merges_by_worker ON merges (worker);
CREATE UNIQUE INDEX merges_under_way ON merges (workspace) WHERE host IS NOT NULL;
`
