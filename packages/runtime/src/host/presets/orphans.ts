import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { asDenial } from '../../denials.ts'
import { rootContext } from '../context.ts'
import { DELEGATING_TOOLS } from '../policy.ts'
import { describe, parentOf } from '../sessions.ts'

/** A change of settings unloads a row and loads it again within this time. */
const RELOAD_MS = 500

const STARTING_TOOLS = [...DELEGATING_TOOLS, 'background_agent', 'spawn_teammate']

/** By preset: when its row went off, or undefined while it is on. It outlasts this copy of the code. */
const OFF_SINCE = Symbol.for('dsh-muster.presets-off-since')
const shared = globalThis as { [OFF_SINCE]?: Map<string, number | undefined> }

/**
 * An open conversation keeps its preset after the row that offered it has gone. From then on it starts no child, and only
 * those for which `mayGoOn` holds take a step. The hooks hang on the root context, since they must outlast the row.
 */
export function refuseOrphans(
  ctx: Context,
  preset: string,
  reason: string,
  mayGoOn: (root: Context, child: string) => boolean,
): void {
  const offSince = (shared[OFF_SINCE] ??= new Map<string, number | undefined>())
  const isHooked = offSince.has(preset)
  ctx.effect(() => {
    offSince.set(preset, undefined)
    return () => void offSince.set(preset, Date.now())
  })
  if (isHooked) return

  async function isOrphan(agent: Agent): Promise<boolean> {
    const since = offSince.get(preset)
    if (since === undefined || describe(agent).preset !== preset) return false
    await sleep(Math.max(0, since + RELOAD_MS - Date.now()))
    return offSince.get(preset) !== undefined
  }

  const root = rootContext(ctx)
  root.on('tools/pre-execute', async ({ agent, name }, next) =>
    agent && STARTING_TOOLS.includes(name) && (await isOrphan(agent))
      ? { kind: 'deny', reason: asDenial(reason) }
      : next(),
  )
  root.on('agent/pre-step', async ({ agent }, next) => {
    if (parentOf(agent) !== undefined && (await isOrphan(agent)) && !mayGoOn(root, agent.id))
      throw new Error(reason)
    return next()
  })
}
