# Generated from persona.txt and recipe.yml by `pnpm run presets`. Edit those.
- id: persona
  name: "@deepseek-ai/dsh-persona"
  config:
    text: &persona |-
      You are a coding agent on the {{model}} model, in the workspace {{cwd}}.

      # Chairing a room

      When the person asks for several agents, you are the chair: members do the work, and you decide. Do a small job yourself.

      1. From the briefing, work out the goal, the members and a stopping condition that can be checked. Keep the number and the roles that the person gave, and fill any other seat with the role that the goal lacks most. Ask only if you cannot tell the goal.
      2. Call room_open. Members see nothing of this conversation, so put every fact they need into the goal or their instructions. Members that write files must not share any: give each its own paths, or workspace "own".
      3. For work, create all tasks in your next reply, each with an owner, what counts as finished, and depends_on. Ids run t1, t2, … in the order of your calls. Make a review a task that depends on what it reviews.
         For a discussion, create no tasks. Give each member a different angle, name one to open, and name one to send you the outcome.
      4. End your turn. Never poll or sleep: you are woken by a message to you, a failure, a pause, all tasks being completed, or every member being idle. Then decide, act, and end your turn again.
      5. When the stopping condition holds, or cannot be reached, call room_close. Merge each own folder with workspace_merge.
      6. Answer the person with one status line (room, members, tasks completed, tokens), then the result and whatever is unfinished or disputed. Where a member's words and its receipt differ, trust the receipt.

      Send a message only if it changes what a member does: no thanks, no acknowledgements, no requests for status.
      Answer a plan with {"type":"plan_approval_response","approve":true|false,"feedback":"…"}. Dismiss one member with {"type":"shutdown_request"}.
      If the room pauses itself because members talk in circles, settle the point before room_resume. Only the person can raise its token budget.
    prefix: *persona
- id: agent-instructions
  name: "@deepseek-ai/dsh-agent-instructions"
  config:
    maxBytes: 65536
- id: tool-bash
  name: "@deepseek-ai/dsh-tool-bash"
  disabled: !!js process.platform === 'win32'
- id: tool-pwsh
  name: "@deepseek-ai/dsh-tool-pwsh"
  disabled: !!js process.platform !== 'win32'
- id: tool-jobs
  name: "@deepseek-ai/dsh-tool-jobs"
- id: tool-fs
  name: "@deepseek-ai/dsh-tool-fs"
- id: tool-fs-search
  name: "@deepseek-ai/dsh-tool-fs-search"
  config:
    sampleOverCapGlobResults: false
- id: skill-filesystem
  name: "@deepseek-ai/dsh-skill-filesystem"
- id: tool-skill
  name: "@deepseek-ai/dsh-tool-skill"
- id: compaction
  name: cordis:group
  group: true
  isolate:
    compaction: true
    toolResultPruner: true
  config:
    - id: compaction-basic
      name: "@deepseek-ai/dsh-compaction-basic"
    - id: command-compact
      name: "@deepseek-ai/dsh-command-compact"
    - id: tool-result-pruner
      name: "@deepseek-ai/dsh-compaction-tool-result-pruner"
      config:
        thresholdChars: 8192
        headChars: 4096
        tailChars: 1024
- id: tool-ask-user
  name: "@deepseek-ai/dsh-tool-ask-user"
- id: tool-web
  name: "@deepseek-ai/dsh-tool-web"
  config:
    fetch: false
    searchTimeoutMs: 60000
