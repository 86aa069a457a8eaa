#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { configCommands } from '../cli/config.ts'
import { doctorCommand } from '../cli/doctor.ts'
import { logCommands } from '../cli/logs.ts'
import { main } from '../cli/output.ts'

const program = new Command('muster-verify').description(manifest.description).version(manifest.version)
for (const command of [...logCommands(), ...configCommands(), doctorCommand()]) program.addCommand(command)

await main(program)
