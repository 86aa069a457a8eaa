// What the row of `muster run` needs besides the main entry.
export { type UsageByModel, withUsage } from './agents/spending/prices.ts'
export { causesOf } from './errors.ts'
export { dshHome } from './host/home.ts'
export {
  answerForNoOne,
  declareRun,
  exitHost,
  type LastTurn,
  ScriptedRoot,
  type Unanswered,
} from './host/script.ts'
export { isBrake } from './notify/needs.ts'
export { isAtRest } from './notify/situation.ts'
