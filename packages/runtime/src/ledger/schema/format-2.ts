/** The sentences that format 1 used as codes. Any other is kept as text. */
const CODES = {
  'for its own agents': 'waits-for-agents',
  'its room is paused': 'room-paused',
  'group work is switched off': 'group-work-off',
}

const asText = (sentence: string): string =>
  `json_object('code', 'text', 'params', json_object('text', ${sentence}))`

/** From `the token budget of "a" is used up (5,000 of 4,000)`. Raising that budget looks for this code. */
function ancestorBudget(sentence: string): string {
  const name = `substr(${sentence}, 21, instr(${sentence}, ' is used up (') - 21)`
  const figures = `replace(substr(${sentence}, instr(${sentence}, ' is used up (') + 13), ',', '')`
  return `WHEN ${sentence} GLOB 'the token budget of "*" is used up (*' AND json_valid(${name})
    THEN json_object('code', 'ancestor-out-of-tokens', 'params', json_object(
      'name', ${name} ->> '$',
      'spent', CAST(${figures} AS INTEGER),
      'budget', CAST(substr(${figures}, instr(${figures}, ' of ') + 4) AS INTEGER)))`
}

const asReason = (sentence: string): string => `json(CASE
  WHEN ${sentence} IS NULL THEN NULL
  ${Object.entries(CODES)
    .map(([text, code]) => `WHEN ${sentence} = '${text}' THEN json_object('code', '${code}')`)
    .join(' ')}
  ${ancestorBudget(sentence)}
  ELSE ${asText(sentence)} END)`

const OUTCOME = `json_object('status', state ->> '$.standing.status', 'reason', ${asReason("state ->> '$.standing.reason'")})`

/** Format 1 did not note which of a group's posts were protocol messages, so they are known by their type and sender. */
const PROTOCOL_POSTS = `json((SELECT json_group_array(number) FROM room_posts
  WHERE room = rooms.id AND origin = 'agent' AND CASE WHEN json_valid(text) THEN lower(trim(text ->> '$.type')) END IN (
    iif(sender = rooms.owner, 'plan_approval_response', 'plan_approval_request'),
    iif(sender = rooms.owner, 'shutdown_request', 'shutdown_response'))))`

/**
 * Reasons become codes, and an agent's flags become its phase. An owner notes when it was last alive.
 * Spending and outages are kept, and so is what is known of workers' copies.
 */
export const FORMAT_2 = `
ALTER TABLE roots ADD COLUMN seenAt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE roots ADD COLUMN leftInOrder INTEGER NOT NULL DEFAULT 0;

CREATE TABLE unattended (root TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
CREATE TABLE outages (model TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
CREATE TABLE runs (id TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

-- A conversation has a host for as long as it may have something to tell.
CREATE TABLE notified (
  root TEXT PRIMARY KEY,
  host TEXT,
  profile TEXT NOT NULL,
  told TEXT NOT NULL DEFAULT '[]'
) STRICT;

-- A worker with no top still has its folder in the workspace's _agents/.
ALTER TABLE workers ADD COLUMN top TEXT;
ALTER TABLE workers ADD COLUMN copy TEXT;
ALTER TABLE workers ADD COLUMN work TEXT;
ALTER TABLE workers ADD COLUMN usedAt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bases ADD COLUMN blob TEXT;
ALTER TABLE merges ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
-- Several merges can be under way in a workspace, as one.
DROP INDEX merges_under_way;
CREATE INDEX merges_under_way ON merges (workspace) WHERE host IS NOT NULL;
CREATE TABLE offers (worker TEXT PRIMARY KEY, digest TEXT NOT NULL, steps TEXT NOT NULL) STRICT;
CREATE TABLE loans (
  lender TEXT NOT NULL,
  borrower TEXT NOT NULL,
  path TEXT NOT NULL,
  loan TEXT NOT NULL,
  PRIMARY KEY (lender, borrower, path)
) STRICT;

-- In a patch, null removes a key.
UPDATE agents SET state = json_patch(state, json_object(
  'reason', ${asReason("state ->> '$.reason'")},
  'phase', json(CASE
    WHEN NOT active THEN json_object('name', 'ended')
    WHEN state ->> '$.standing.told' THEN json_object('name', 'continued', 'earlierOutcome', ${OUTCOME})
    WHEN state ->> '$.standing' IS NOT NULL THEN json_object('name', 'finished', 'pendingOutcome', ${OUTCOME})
    WHEN state ->> '$.stepped' THEN json_object('name', 'in-turn', 'openQuestions', 0)
    ELSE json_object('name', 'unstarted') END),
  'managed', state -> '$.governed',
  'hasNewAnswer', state -> '$.answered',
  'governed', NULL, 'answered', NULL, 'standing', NULL, 'stepped', NULL
)) WHERE json_valid(state);

UPDATE answers SET said = json_patch(said, json_object('superseded', said -> '$.crossed', 'crossed', NULL))
  WHERE json_valid(said);
UPDATE file_receipts SET facts = json_set(facts, '$.unseen',
  json(iif(facts ->> '$.unseen' = '', json_array(), json_array(${asText("facts ->> '$.unseen'")}))))
  WHERE facts ->> '$.unseen' IS NOT NULL;
UPDATE rooms SET reason = ${asReason('reason')};
UPDATE rooms SET data = json_set(data, '$.protocolPosts', ${PROTOCOL_POSTS})
  WHERE kind = 'group' AND json_valid(data);
UPDATE room_events SET text = ${asText('text')};
`
