export { isActive, isPausedWithOthers, type EndStatus, type Status } from './agents/machine/state.ts'
export { type CheckResult, quotedOutput, wordFailure } from './agents/checks/result.ts'
export { CHECK_PARAMETER, checkedCommand } from './agents/checks/terms.ts'
export { bothChecks } from './agents/role.ts'
export { TOO_DEEP } from './agents/policy.ts'
export { formatReceipt, type Receipt, wordReceipt } from './agents/receipt.ts'
export type { AgentRecord } from './agents/record.ts'
export { ROLE_PARAMETER } from './agents/role.ts'
export {
  type AgentSettings,
  agentSettings,
  type ConversationSettings,
  conversationSettings,
  hoursAgo,
  milliseconds,
  type ReportSettings,
  reportSettings,
} from './agents/settings.ts'
export type { StartRequest } from './agents/starter.ts'
export { goesOnWithAll, wasStoppedWithOthers } from './agents/steering.ts'
export type { Tree } from './agents/tree.ts'
export type { AgentType } from './agents/types.ts'
export { AwakeTimer } from './awake.ts'
export { detach, warn } from './console.ts'
export { messageOf, MusterError } from './errors.ts'
export { serveChannel } from './host/channel.ts'
export type { Mask } from './host/children.ts'
export { musterPath } from './host/home.ts'
export { offerPreset, readPersona } from './host/presets/offer.ts'
export type { Recipe } from './host/presets/recipe.ts'
export type { SessionInfo } from './host/sessions.ts'
export { type Given, rowConfig, rowSettings } from './host/settings/row.ts'
export {
  type Caller,
  type CommandSpec,
  registerCommand,
  registerTools,
  type Tool,
  tool,
} from './host/tools.ts'
export { isLedgerFailure, unlessUnreadable } from './ledger/failures.ts'
export { fromMuster, PERSON } from './mail/letter.ts'
export type { Muster } from './muster.ts'
export { type Reason, wordReason } from './phrases/reasons.ts'
export { useMuster } from './share.ts'
export { replaceTools } from './host/stand-ins.ts'
export { AGENT_PARAMETER, steeringTools } from './steering-tools.ts'
export { Topic } from './topic.ts'
export { asksForHelp, firstWord, helpFor, takeName, unquoted, wholeNumber } from './words.ts'
