#!/usr/bin/env node
import { ROOT_PLANNER } from '../checks/session.ts'
import { sessionCommand } from '../cli/logs.ts'
import { main } from '../cli/output.ts'

const description = 'Checks that a run was a Root Planner run: its preset, its depth, and no background shell'

await main(sessionCommand('verify-session', description, ROOT_PLANNER))
