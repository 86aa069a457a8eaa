name: Group Work
description: A chair opens a room of agents that share messages and tasks, watches it, and reports the result.
order: 21
parts:
  - instructions
  - shell
  - files
  - skills
  - compaction
  - questions
  - web
