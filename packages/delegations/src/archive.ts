// An entry of its own, which results.ts loads at first use.
export { Archive } from '@dsh-muster/delegation-core'
