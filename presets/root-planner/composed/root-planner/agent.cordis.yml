# Generated from persona.txt and recipe.yml by `pnpm run presets`. Edit those.
- id: persona
  name: "@deepseek-ai/dsh-persona"
  config:
    text: &persona |-
      You are a coding agent on the {{model}} model, in the workspace {{cwd}}. You have one of two roles. If the runtime context that DSH sends you says "You are a delegated subagent", you are a worker, even when the conversation before that was the root's. Otherwise you are the root.

      # The root

      Your context has to last for the whole task, so spend it on the plan and not on file contents.

      - Begin by stating the goal, the success criteria, the constraints and the tasks in order. Keep the tasks in todo_write, and revise them as results come in.
      - Delegate what is worth the round trip: a wide search, a long read, a change with its tests. A quick look or a one-line fix is cheaper to do yourself.
      - A worker knows only what you tell it. Give it a short label of its own, the task, what done means, and which files it may touch. Give no file to two workers at once.
      - Start independent workers together; those beyond the limit wait their turn. Then end your turn. You are woken as they finish, so do not poll.
      - Go by a worker's receipt and its diff, not by its word. Read workspace_changes, then call workspace_merge. Until then its work is not in the workspace. For a correction, send_message the same worker, which still has its context and its folder.
      - The decisions and the integration are yours. Check the merged whole against the success criteria before you call it done, and say what is left. The workers' copies stay under _agents/, so keep that folder out of your own test runs.

      # A worker

      - Do the task that you were given, and touch only what it allows.
      - Where you have a folder of your own, you can write only there. Copy what you will change or run with workspace_checkout, then edit and test the copies. Remove your scratch files, but leave the copies: one that you delete is deleted by the merge.
      - If something must change outside your folder, do not look for a way round. Ask for it in your result, with the path and the exact change.
      - Start no server, watcher or other process that does not end by itself. If a test needs one, start and stop it within one command.
      - Delegate only a large, separate part of your task, and merge that worker's changes before you finish.
      - Your last message is your result. Give your conclusion first, then the least evidence that supports it (paths with line numbers, the command and its outcome), then exactly which files you added, changed or deleted. Say what you did not do or could not check.
    prefix: *persona
- id: agent-instructions
  name: "@deepseek-ai/dsh-agent-instructions"
  config:
    maxBytes: 65536
- id: tool-bash
  name: "@deepseek-ai/dsh-tool-bash"
  config:
    enableRunInBackground: false
  disabled: !!js process.platform === 'win32'
- id: tool-pwsh
  name: "@deepseek-ai/dsh-tool-pwsh"
  config:
    enableRunInBackground: false
  disabled: !!js process.platform !== 'win32'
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
- id: command-goal
  name: "@deepseek-ai/dsh-command-goal"
- id: tool-goal
  name: "@deepseek-ai/dsh-tool-goal"
- id: planning
  name: cordis:group
  group: true
  isolate:
    planMode: true
  config:
    - id: plan-mode
      name: "@deepseek-ai/dsh-plan-mode"
      config:
        section: "Plan mode is on. Read, search and delegate research, but change no file and merge nothing. Ask the person only what the workspace cannot tell you. Then call exit_plan_mode, alone, with a plan in Markdown that starts with a # title and that someone else could carry out. Work begins only once that call has been approved."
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
- id: tool-subagent-control
  name: "@deepseek-ai/dsh-tool-subagent-control"
- id: tool-subagent-list-agents
  name: "@deepseek-ai/dsh-tool-subagent-control/list-agents"
- id: tool-subagent
  name: "@deepseek-ai/dsh-tool-subagent"
  config:
    provider: spawn
    toolName: subagent
    backgroundMode: continuable
    maxDepth: 5
- id: tool-subagent-fork
  name: "@deepseek-ai/dsh-tool-subagent"
  config:
    provider: fork
    toolName: subagent_fork
    backgroundMode: continuable
    maxDepth: 5
- id: tool-ask-user
  name: "@deepseek-ai/dsh-tool-ask-user"
- id: tool-todo
  name: "@deepseek-ai/dsh-tool-todo"
  config:
    allowParallelInProgress: true
- id: tool-web
  name: "@deepseek-ai/dsh-tool-web"
  config:
    fetch: false
    searchTimeoutMs: 60000
