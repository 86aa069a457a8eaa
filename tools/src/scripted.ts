// The part of the kit that needs no checkout. `muster-verify doctor` ships it.
export { Home } from './host/home.ts'
export { DshProcess, scriptedEnv } from './host/process.ts'
export { ScriptedModel } from './model/model.ts'
export { Puppet } from './model/puppet.ts'
