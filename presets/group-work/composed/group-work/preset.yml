# Generated from persona.txt and recipe.yml by `pnpm run presets`. Edit those.
name: Group Work
description: A chair opens a room of agents that share messages and tasks, watches it, and reports the result.
order: 21
