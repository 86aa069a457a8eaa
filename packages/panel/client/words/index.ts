import * as agents from './agents.ts'
import * as common from './common.ts'
import * as page from './page.ts'
import * as review from './review.ts'
import * as rooms from './rooms.ts'

export const en = { ...common.en, ...agents.en, ...review.en, ...rooms.en, ...page.en }

export type Words = typeof en

export const zh: Words = { ...common.zh, ...agents.zh, ...review.zh, ...rooms.zh, ...page.zh }
