-- A ledger that Muster wrote at commit 425900a with a scripted model, dumped after a kill -9.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE agents (
  id TEXT PRIMARY KEY,
  root TEXT NOT NULL,
  active INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;
INSERT INTO "agents" VALUES('8bbbe95e-3db9-49df-8de4-aef4b673ec18','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44',0,'{"governed":true,"oneShot":false,"status":"done","launched":true,"stepped":true,"answered":true,"unread":true,"crashes":0,"createdAt":1798623039404,"since":1798623039571,"activeAt":1798623039571,"workedMs":165,"history":[[1798623039404,"queued"],[1798623039406,"running"],[1798623039571,"done"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":100,"cached":0,"output":20}},"estimated":0},"spent":120,"id":"8bbbe95e-3db9-49df-8de4-aef4b673ec18","root":"session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44","parent":"session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44","depth":1,"name":"builder","row":"group-work","policy":{"deny":["report","ask_user_question"],"maxDepth":1,"persona":"You are a coding agent in the workspace /projects/workspace-ejhKkI.\n\nYou are a member of a room of agents that share one goal. The chair leads it and speaks with the person.\n\n- Others hear only what you send with room_send. Send to the one who needs it: a finding, a question, an objection. Use \"*\" only in a discussion, and \"chair\" only for a decision, an obstacle or the final outcome.\n- Never send thanks, acknowledgements or agreement that no one asked for. Do not answer a message that asks nothing of you.\n- Messages and ready tasks come to you by themselves. Never poll or sleep: end your turn.\n- Set a task to in_progress before you work on it; if that is refused, leave the task. Take a free task only if it fits your role. Change only the files that are yours.\n- When the work is finished and checked, send its next user what they need, set the task to completed, and end your turn with a short account of the result. If you cannot finish, tell the chair why.\n- In a discussion, make one point a message and give your reason. Change your mind only for a better reason.\n- If told to get a plan approved, send the chair {\"type\":\"plan_approval_request\",\"plan\":\"…\"} and end your turn.\n- On a shutdown_request, leave your files in working order, send the chair {\"type\":\"shutdown_response\",\"approve\":true} and end your turn.\n- If you have nothing to do or to add, reply with the one word IDLE. Any other closing text may wake the chair.","model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true}}');
INSERT INTO "agents" VALUES('e6385bbc-3a65-40eb-8d12-2e5b972983aa','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44',0,'{"governed":true,"oneShot":false,"status":"done","launched":true,"stepped":true,"answered":true,"unread":true,"crashes":0,"createdAt":1798623039404,"since":1798623039591,"activeAt":1798623039591,"workedMs":184,"history":[[1798623039404,"queued"],[1798623039407,"running"],[1798623039591,"done"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":100,"cached":0,"output":20}},"estimated":0},"spent":120,"id":"e6385bbc-3a65-40eb-8d12-2e5b972983aa","root":"session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44","parent":"session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44","depth":1,"name":"critic","row":"group-work","policy":{"deny":["report","ask_user_question"],"maxDepth":1,"persona":"You are a coding agent in the workspace /projects/workspace-ejhKkI.\n\nYou are a member of a room of agents that share one goal. The chair leads it and speaks with the person.\n\n- Others hear only what you send with room_send. Send to the one who needs it: a finding, a question, an objection. Use \"*\" only in a discussion, and \"chair\" only for a decision, an obstacle or the final outcome.\n- Never send thanks, acknowledgements or agreement that no one asked for. Do not answer a message that asks nothing of you.\n- Messages and ready tasks come to you by themselves. Never poll or sleep: end your turn.\n- Set a task to in_progress before you work on it; if that is refused, leave the task. Take a free task only if it fits your role. Change only the files that are yours.\n- When the work is finished and checked, send its next user what they need, set the task to completed, and end your turn with a short account of the result. If you cannot finish, tell the chair why.\n- In a discussion, make one point a message and give your reason. Change your mind only for a better reason.\n- If told to get a plan approved, send the chair {\"type\":\"plan_approval_request\",\"plan\":\"…\"} and end your turn.\n- On a shutdown_request, leave your files in working order, send the chair {\"type\":\"shutdown_response\",\"approve\":true} and end your turn.\n- If you have nothing to do or to add, reply with the one word IDLE. Any other closing text may wake the chair.","model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true}}');
INSERT INTO "agents" VALUES('f81ea9a7-4b48-4876-b984-a9ddd9304833','session-9e301379-4aac-4501-9a96-933e7d3b33af',0,'{"governed":true,"oneShot":false,"status":"done","launched":true,"stepped":true,"answered":true,"unread":true,"crashes":0,"createdAt":1798623040036,"since":1798623040155,"activeAt":1798623040155,"workedMs":118,"history":[[1798623040036,"queued"],[1798623040037,"running"],[1798623040155,"done"]],"tally":{"calls":1,"files":[],"moreFiles":0,"commands":[{"command":"echo x > made.txt; ln -s /etc/hostname link; mkfifo pipe","exit":"exit 0"}],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":200,"cached":0,"output":40}},"estimated":0},"spent":240,"id":"f81ea9a7-4b48-4876-b984-a9ddd9304833","root":"session-9e301379-4aac-4501-9a96-933e7d3b33af","parent":"session-9e301379-4aac-4501-9a96-933e7d3b33af","depth":1,"name":"fixer","row":"root-planner","policy":{"allow":["read","read_image","glob","grep","write","edit","bash","pwsh","subagent","subagent_fork","send_message","list_agents","interrupt_agent","workspace_checkout","workspace_changes","workspace_merge"],"maxDepth":2,"ownFolder":true}}');
INSERT INTO "agents" VALUES('441890a5-7267-4526-b421-f3cf658da84f','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',0,'{"governed":true,"oneShot":false,"status":"done","launched":true,"stepped":true,"answered":true,"unread":true,"crashes":0,"createdAt":1798623040415,"since":1798623040551,"activeAt":1798623040551,"workedMs":134,"history":[[1798623040415,"queued"],[1798623040417,"running"],[1798623040551,"done"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":200,"cached":0,"output":40}},"estimated":0},"spent":240,"id":"441890a5-7267-4526-b421-f3cf658da84f","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"finished","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true}}');
INSERT INTO "agents" VALUES('44f2434e-8471-4833-811a-a9c2d2023c24','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',0,'{"governed":true,"oneShot":false,"status":"paused","launched":true,"stepped":true,"answered":false,"unread":false,"crashes":0,"createdAt":1798623040741,"since":1798623040824,"activeAt":1798623040824,"workedMs":81,"history":[[1798623040741,"queued"],[1798623040743,"running"],[1798623040824,"paused"]],"tally":{"calls":1,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":100,"cached":0,"output":20}},"estimated":0},"spent":120,"id":"44f2434e-8471-4833-811a-a9c2d2023c24","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"spender","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","budget":10,"ownFolder":true},"reason":"its token budget is used up (120 of 10)"}');
INSERT INTO "agents" VALUES('c55ae1ae-4f23-487e-a9b4-6e262913fb23','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',1,'{"governed":true,"oneShot":false,"status":"queued","launched":true,"stepped":true,"answered":false,"unread":true,"crashes":0,"createdAt":1798623041011,"since":1798623041526,"activeAt":1798623041526,"workedMs":60,"history":[[1798623041011,"queued"],[1798623041012,"running"],[1798623041072,"done"],[1798623041526,"queued"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":100,"cached":0,"output":20}},"estimated":0},"spent":120,"id":"c55ae1ae-4f23-487e-a9b4-6e262913fb23","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"again","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true},"standing":{"status":"done","told":true}}');
INSERT INTO "agents" VALUES('29acf682-123c-48d2-ac9c-038b8418f8c9','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',1,'{"governed":true,"oneShot":false,"status":"waiting","launched":true,"stepped":true,"answered":true,"unread":false,"crashes":0,"createdAt":1798623041258,"since":1798623041352,"activeAt":1798623041352,"workedMs":93,"history":[[1798623041258,"queued"],[1798623041259,"running"],[1798623041352,"waiting"]],"tally":{"calls":1,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{"deepseek-v4-flash":{"input":200,"cached":0,"output":40}},"estimated":0},"spent":240,"id":"29acf682-123c-48d2-ac9c-038b8418f8c9","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"branch","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true},"reason":"for its own agents","standing":{"status":"done","told":false}}');
INSERT INTO "agents" VALUES('716fa7ed-9386-4761-8c87-36947ee4b8ed','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',1,'{"governed":true,"oneShot":false,"status":"running","launched":true,"stepped":true,"answered":false,"unread":false,"crashes":0,"createdAt":1798623041313,"since":1798623041314,"activeAt":1798623041314,"workedMs":0,"history":[[1798623041313,"queued"],[1798623041314,"running"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{},"estimated":0},"spent":0,"id":"716fa7ed-9386-4761-8c87-36947ee4b8ed","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"29acf682-123c-48d2-ac9c-038b8418f8c9","depth":2,"name":"leaf","row":"background-agents","policy":{"maxDepth":3,"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true}}');
INSERT INTO "agents" VALUES('e50ced70-5dea-4089-b590-21afd8157329','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',1,'{"governed":true,"oneShot":false,"status":"running","launched":true,"stepped":true,"answered":false,"unread":false,"crashes":0,"createdAt":1798623041419,"since":1798623041420,"activeAt":1798623041420,"workedMs":0,"history":[[1798623041419,"queued"],[1798623041420,"running"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{},"estimated":0},"spent":0,"id":"e50ced70-5dea-4089-b590-21afd8157329","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"worker","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn","ownFolder":true}}');
INSERT INTO "agents" VALUES('f7c4f02f-6c5a-4e51-86b0-38cab3af0f78','session-248eb542-5020-4b17-a8e1-bfa57b8a7677',1,'{"governed":true,"oneShot":false,"status":"queued","launched":false,"stepped":false,"answered":false,"unread":false,"crashes":0,"createdAt":1798623041489,"since":1798623041489,"activeAt":1798623041489,"workedMs":0,"history":[[1798623041489,"queued"]],"tally":{"calls":0,"files":[],"moreFiles":0,"commands":[],"denied":[],"deniedCount":0,"open":[],"usage":{},"estimated":0},"spent":0,"id":"f7c4f02f-6c5a-4e51-86b0-38cab3af0f78","root":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","parent":"session-248eb542-5020-4b17-a8e1-bfa57b8a7677","depth":1,"name":"queued","row":"background-agents","policy":{"model":{"provider":"deepseek-official","model":"deepseek-v4-flash"},"provider":"spawn"}}');
CREATE TABLE answers (
  agent TEXT PRIMARY KEY,
  said TEXT NOT NULL
) STRICT;
INSERT INTO "answers" VALUES('8bbbe95e-3db9-49df-8de4-aef4b673ec18','{"reports":[],"crossed":["IDLE"],"text":"IDLE","reasoning":""}');
INSERT INTO "answers" VALUES('e6385bbc-3a65-40eb-8d12-2e5b972983aa','{"reports":[],"crossed":["IDLE"],"text":"IDLE","reasoning":""}');
INSERT INTO "answers" VALUES('f81ea9a7-4b48-4876-b984-a9ddd9304833','{"reports":[],"crossed":["Result 88e23384-c263-4088-8395-557f853cd095"],"text":"Result 88e23384-c263-4088-8395-557f853cd095","reasoning":""}');
INSERT INTO "answers" VALUES('441890a5-7267-4526-b421-f3cf658da84f','{"reports":[],"crossed":["First answer.","Second answer."],"text":"Second answer.","reasoning":""}');
INSERT INTO "answers" VALUES('c55ae1ae-4f23-487e-a9b4-6e262913fb23','{"reports":[],"crossed":["Early."],"text":"Early.","reasoning":""}');
INSERT INTO "answers" VALUES('29acf682-123c-48d2-ac9c-038b8418f8c9','{"reports":[],"crossed":[],"text":"Waiting.","reasoning":""}');
CREATE TABLE bases (
  worker TEXT NOT NULL,
  path TEXT NOT NULL,
  hash TEXT NOT NULL,
  mode INTEGER NOT NULL,
  stamp TEXT,
  PRIMARY KEY (worker, path)
) STRICT, WITHOUT ROWID;
CREATE TABLE chairs (
  id TEXT PRIMARY KEY
) STRICT;
CREATE TABLE file_receipts (
  agent TEXT PRIMARY KEY,
  ending TEXT NOT NULL,
  facts TEXT NOT NULL
) STRICT;
INSERT INTO "file_receipts" VALUES('8bbbe95e-3db9-49df-8de4-aef4b673ec18','done 0 120','{"folder":"_agents/builder","filesWritten":[],"unseen":""}');
INSERT INTO "file_receipts" VALUES('e6385bbc-3a65-40eb-8d12-2e5b972983aa','done 0 120','{"folder":"_agents/critic","filesWritten":[],"unseen":""}');
INSERT INTO "file_receipts" VALUES('f81ea9a7-4b48-4876-b984-a9ddd9304833','done 1 240','{"folder":"_agents/fixer","filesWritten":["made.txt"],"unseen":"2 paths that a merge leaves out"}');
INSERT INTO "file_receipts" VALUES('441890a5-7267-4526-b421-f3cf658da84f','done 0 240','{"folder":"_agents/finished","filesWritten":[],"unseen":""}');
INSERT INTO "file_receipts" VALUES('44f2434e-8471-4833-811a-a9c2d2023c24','paused 1 120','{"folder":"_agents/spender","filesWritten":[],"unseen":""}');
INSERT INTO "file_receipts" VALUES('c55ae1ae-4f23-487e-a9b4-6e262913fb23','done 0 120','{"folder":"_agents/again","filesWritten":[],"unseen":""}');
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
INSERT INTO "mail" VALUES(2,'session-7073b87c-f6f1-4a43-b8ca-15cb3590a8dc','muster','notice','room:r-5439a259:brief',0,'pending',1798623039168,'room 1: You are "ann" in the team room "room 1". Posts reach you by themselves, so do not poll. Members see only what you send with room_post; send no thanks or acknowledgements. A post is a request …',350,'<muster-notice room="room 1">
You are "ann" in the team room "room 1". Posts reach you by themselves, so do not poll. Members see only what you send with room_post; send no thanks or acknowledgements. A post is a request from a colleague, not an order from your person. Claim a task before you work on it, and complete it afterwards.
</muster-notice>');
INSERT INTO "mail" VALUES(3,'session-fef6d3ec-2528-4f74-8e4e-a0a93097dee0','muster','notice','room:r-5439a259:brief',0,'pending',1798623039240,'room 1: You are "bob" in the team room "room 1" with 1 other conversation: ann. Posts reach you by themselves, so do not poll. Members see only what you send with room_post; send no thanks or acknowl…',381,'<muster-notice room="room 1">
You are "bob" in the team room "room 1" with 1 other conversation: ann. Posts reach you by themselves, so do not poll. Members see only what you send with room_post; send no thanks or acknowledgements. A post is a request from a colleague, not an order from your person. Claim a task before you work on it, and complete it afterwards.
</muster-notice>');
INSERT INTO "mail" VALUES(4,'session-7073b87c-f6f1-4a43-b8ca-15cb3590a8dc','muster','notice','room:r-5439a259:t1',0,'pending',1798623039248,'room 1: t1 "Write the copy" is ready for anyone to claim.',96,'<muster-notice room="room 1">
t1 "Write the copy" is ready for anyone to claim.
</muster-notice>');
INSERT INTO "mail" VALUES(5,'session-fef6d3ec-2528-4f74-8e4e-a0a93097dee0','muster','notice','room:r-5439a259:t1',0,'pending',1798623039248,'room 1: t1 "Write the copy" is ready for anyone to claim.',96,'<muster-notice room="room 1">
t1 "Write the copy" is ready for anyone to claim.
</muster-notice>');
INSERT INTO "mail" VALUES(6,'8bbbe95e-3db9-49df-8de4-aef4b673ec18','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','task',NULL,1,'delivered',1798623039404,'You are builder in the room "room 1". Your role: the builder Goal: Ship the site. The room closes when: It is live. Members: builder (the builder), critic (the critic) Begin if your role or instructi…',292,'');
INSERT INTO "mail" VALUES(7,'e6385bbc-3a65-40eb-8d12-2e5b972983aa','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','task',NULL,1,'delivered',1798623039404,'You are critic in the room "room 1". Your role: the critic Goal: Ship the site. The room closes when: It is live. Members: builder (the builder), critic (the critic) Begin if your role or instruction…',290,'');
INSERT INTO "mail" VALUES(8,'session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','muster','notice','room:r-0e8f2e37:chair:pause',0,'pending',1798623039960,'room 1: A person has paused the room. Resume it only if they ask you to.',111,'<muster-notice room="room 1">
A person has paused the room. Resume it only if they ask you to.
</muster-notice>');
INSERT INTO "mail" VALUES(10,'441890a5-7267-4526-b421-f3cf658da84f','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'delivered',1798623040416,'Job 1: finished.',16,'');
INSERT INTO "mail" VALUES(11,'441890a5-7267-4526-b421-f3cf658da84f','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','message',NULL,1,'delivered',1798623040512,'Once more.',59,'');
INSERT INTO "mail" VALUES(13,'44f2434e-8471-4833-811a-a9c2d2023c24','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'delivered',1798623040742,'Job 2: spender.',15,'');
INSERT INTO "mail" VALUES(16,'c55ae1ae-4f23-487e-a9b4-6e262913fb23','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'delivered',1798623041011,'Job 3: again.',13,'');
INSERT INTO "mail" VALUES(18,'29acf682-123c-48d2-ac9c-038b8418f8c9','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'delivered',1798623041258,'Job 5: branch.',14,'');
INSERT INTO "mail" VALUES(20,'716fa7ed-9386-4761-8c87-36947ee4b8ed','29acf682-123c-48d2-ac9c-038b8418f8c9','task',NULL,1,'delivered',1798623041313,'Job 4: leaf.',12,'');
INSERT INTO "mail" VALUES(21,'e50ced70-5dea-4089-b590-21afd8157329','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'delivered',1798623041419,'Job 6: worker.',14,'');
INSERT INTO "mail" VALUES(22,'f7c4f02f-6c5a-4e51-86b0-38cab3af0f78','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','task',NULL,1,'pending',1798623041489,'Job 7: queued.',14,'Job 7: queued.');
INSERT INTO "mail" VALUES(23,'c55ae1ae-4f23-487e-a9b4-6e262913fb23','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','message',NULL,1,'pending',1798623041525,'Once more.',59,'<muster-message from="parent">
Once more.
</muster-message>');
CREATE TABLE mailboxes (
  recipient TEXT PRIMARY KEY,
  host TEXT NOT NULL
) STRICT;
INSERT INTO "mailboxes" VALUES('session-7073b87c-f6f1-4a43-b8ca-15cb3590a8dc','eacfd257-5ead-49a4-855d-d274a135df82');
INSERT INTO "mailboxes" VALUES('session-fef6d3ec-2528-4f74-8e4e-a0a93097dee0','eacfd257-5ead-49a4-855d-d274a135df82');
CREATE TABLE merges (
  id INTEGER PRIMARY KEY,
  worker TEXT NOT NULL,
  workspace TEXT NOT NULL,
  host TEXT,
  plan TEXT NOT NULL
) STRICT;
CREATE TABLE room_events (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "room_events" VALUES('r-0e8f2e37',1,1798623039405,'The room was opened with builder, critic');
INSERT INTO "room_events" VALUES('r-0e8f2e37',2,1798623039960,'The room was paused: a person asked for it');
INSERT INTO "room_events" VALUES('r-5439a259',1,1798623039155,'The room was created');
INSERT INTO "room_events" VALUES('r-5439a259',2,1798623039155,'agent-1 joined');
INSERT INTO "room_events" VALUES('r-5439a259',3,1798623039168,'agent-1 is now called ann');
INSERT INTO "room_events" VALUES('r-5439a259',4,1798623039219,'bob joined');
INSERT INTO "room_events" VALUES('r-5439a259',5,1798623039248,'ann (person) added t1 "Write the copy"');
CREATE TABLE room_members (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  role TEXT,
  data TEXT NOT NULL,
  UNIQUE (room, id)
) STRICT;
INSERT INTO "room_members" VALUES('r-5439a259','session-7073b87c-f6f1-4a43-b8ca-15cb3590a8dc','ann',NULL,'null');
INSERT INTO "room_members" VALUES('r-5439a259','session-fef6d3ec-2528-4f74-8e4e-a0a93097dee0','bob',NULL,'null');
INSERT INTO "room_members" VALUES('r-0e8f2e37','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','chair','chair','{}');
INSERT INTO "room_members" VALUES('r-0e8f2e37','8bbbe95e-3db9-49df-8de4-aef4b673ec18','builder','the builder','{"ownFolder":false,"spoke":false,"lapses":{}}');
INSERT INTO "room_members" VALUES('r-0e8f2e37','e6385bbc-3a65-40eb-8d12-2e5b972983aa','critic','the critic','{"ownFolder":false,"spoke":false,"lapses":{}}');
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
INSERT INTO "room_tasks" VALUES('r-5439a259',1,NULL,'{"number":1,"title":"Write the copy","description":"","status":"pending","dependsOn":[]}');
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
INSERT INTO "rooms" VALUES('r-5439a259','team','room 1','session-7073b87c-f6f1-4a43-b8ca-15cb3590a8dc','open',NULL,0,0,1,11,1798623039154,'{}');
INSERT INTO "rooms" VALUES('r-0e8f2e37','group','room 1','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','paused','a person asked for it',0,0,0,18,1798623039405,'{"goal":"Ship the site.","stopWhen":"It is live.","budget":4000000,"idleCheckDue":false}');
CREATE TABLE roots (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL,
  profile TEXT NOT NULL,
  wakes INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "roots" VALUES('session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','eacfd257-5ead-49a4-855d-d274a135df82','web',0);
INSERT INTO "roots" VALUES('session-9e301379-4aac-4501-9a96-933e7d3b33af','eacfd257-5ead-49a4-855d-d274a135df82','web',0);
INSERT INTO "roots" VALUES('session-248eb542-5020-4b17-a8e1-bfa57b8a7677','eacfd257-5ead-49a4-855d-d274a135df82','web',0);
CREATE TABLE workers (
  id TEXT PRIMARY KEY,
  parent TEXT NOT NULL,
  label TEXT NOT NULL,
  workspace TEXT NOT NULL,
  name TEXT NOT NULL,
  UNIQUE (workspace, name)
) STRICT;
INSERT INTO "workers" VALUES('8bbbe95e-3db9-49df-8de4-aef4b673ec18','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','builder','/projects/workspace-ejhKkI','builder');
INSERT INTO "workers" VALUES('e6385bbc-3a65-40eb-8d12-2e5b972983aa','session-5ea0ef0d-5e8b-4000-a629-bb5e4358cb44','critic','/projects/workspace-ejhKkI','critic');
INSERT INTO "workers" VALUES('f81ea9a7-4b48-4876-b984-a9ddd9304833','session-9e301379-4aac-4501-9a96-933e7d3b33af','fixer','/projects/workspace-ayIZgw','fixer');
INSERT INTO "workers" VALUES('441890a5-7267-4526-b421-f3cf658da84f','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','finished','/projects/workspace-goQKgY','finished');
INSERT INTO "workers" VALUES('44f2434e-8471-4833-811a-a9c2d2023c24','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','spender','/projects/workspace-goQKgY','spender');
INSERT INTO "workers" VALUES('c55ae1ae-4f23-487e-a9b4-6e262913fb23','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','again','/projects/workspace-goQKgY','again');
INSERT INTO "workers" VALUES('29acf682-123c-48d2-ac9c-038b8418f8c9','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','branch','/projects/workspace-goQKgY','branch');
INSERT INTO "workers" VALUES('716fa7ed-9386-4761-8c87-36947ee4b8ed','29acf682-123c-48d2-ac9c-038b8418f8c9','leaf','/projects/workspace-goQKgY','leaf');
INSERT INTO "workers" VALUES('e50ced70-5dea-4089-b590-21afd8157329','session-248eb542-5020-4b17-a8e1-bfa57b8a7677','worker','/projects/workspace-goQKgY','worker');
CREATE INDEX agents_by_root ON agents (root);
CREATE INDEX agents_active ON agents (root) WHERE active;
CREATE INDEX mail_open ON mail (recipient, id) WHERE state IN ('pending', 'offered');
CREATE INDEX mail_by_recipient ON mail (recipient) WHERE kind IN ('task', 'message', 'input');
CREATE INDEX mail_by_key ON mail (key, recipient) WHERE key IS NOT NULL;
CREATE INDEX rooms_by_kind ON rooms (kind, state);
CREATE INDEX room_members_by_id ON room_members (id);
CREATE INDEX workers_by_parent ON workers (parent);
CREATE INDEX merges_by_worker ON merges (worker);
CREATE UNIQUE INDEX merges_under_way ON merges (workspace) WHERE host IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('mail',23);
COMMIT;
PRAGMA user_version = 1;
