name: Root Planner
description: The root plans, decides and merges. Workers read, edit and run, each in a folder of its own.
order: 20
parts:
  - instructions
  - foreground-shell
  - files
  - skills
  - goals
  - plan-mode
  - compaction
  - subagents
  - questions
  - todos
  - web
