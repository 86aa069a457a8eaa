export type { Kind } from './agents/kinds.ts'
export { TOO_DEEP } from './agents/permissions.ts'
export { formatReceipt } from './agents/receipt.ts'
export type { AgentRecord } from './agents/record.ts'
export {
  type AgentSettings,
  agentSettings,
  milliseconds,
  type ReportSettings,
  reportSettings,
} from './agents/settings.ts'

export { detach, warn } from './console.ts'
export { rowConfig } from './host/config.ts'
export { MusterError } from './errors.ts'
export type { Mask } from './host/children.ts'
export { musterPath } from './host/home.ts'
export { offerPreset, readPersona } from './host/presets/offer.ts'
export type { Recipe } from './host/presets/recipe.ts'
export type { SessionInfo } from './host/sessions.ts'
export {
  type Caller,
  type CommandSpec,
  registerCommand,
  registerTools,
  type Tool,
  tool,
} from './host/tools.ts'
export { isLedgerFailure } from './ledger/failures.ts'
export type { Muster } from './muster.ts'
export { useMuster } from './share.ts'
export { firstWord, takeName, unquoted, wholeNumber } from './words.ts'
