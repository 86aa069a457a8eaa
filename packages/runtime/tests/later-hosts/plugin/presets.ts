import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { disguise, unwrap } from './disguise.ts'

/** Holds a row to the later rules, and returns it as the test host takes it. */
function toOldRow(row) {
  if (row.name.endsWith('/list-agents')) throw new Error(`${row.name} cannot be imported`)
  if (row.name.endsWith('dsh-persona')) return { ...row, config: { text: row.config.prefix } }
  if (row.name.endsWith('dsh-tool-subagent')) return { ...row, config: { maxDepth: 1, ...row.config } }
  return row
}

/** Presets are registered as definitions, the default depth is 1, and the host defines no `{{cwd}}` for them. */
export function reshapePresets(ctx) {
  const presets = unwrap(ctx.agentPresets)
  const { roots } = presets
  const ids = new Set()
  disguise(presets, 'roots')
  presets.register = async ({ id, plugins, ...metadata }) => {
    const root = { path: mkdtempSync(join(process.env.DSH_HOME, 'definition-')), trust: 'system' }
    mkdirSync(join(root.path, id))
    writeFileSync(join(root.path, id, 'preset.yml'), JSON.stringify(metadata))
    writeFileSync(join(root.path, id, 'agent.cordis.yml'), JSON.stringify(plugins.map(toOldRow)))
    ids.add(id)
    roots.push(root)
    return async () => {
      roots.splice(roots.indexOf(root), 1)
      rmSync(root.path, { recursive: true })
    }
  }
  ctx.on('system-prompt/assemble', (assembly, { agent }, next) => {
    if (agent && ids.has(presets.composedPreset(agent.ctx))) delete assembly.variables.cwd
    return next()
  })
}
