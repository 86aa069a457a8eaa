# Generated from persona.txt and recipe.yml by `pnpm run presets`. Edit those.
name: Root Planner
description: The root plans, decides and merges. Workers read, edit and run, each in a folder of its own.
order: 20
