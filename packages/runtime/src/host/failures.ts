import type { LlmFailure } from '@deepseek-ai/dsh-llm'
import { preview } from '../text.ts'

export const STALLED = 'MUSTER_STALLED'

const CAUSE_CHARS = 200

/** Why a model request failed. */
export interface Failure {
  /** A `passing` one is the provider's or the network's, and ends by itself. An `own` one lies in the request. */
  kind: 'passing' | 'rate-limit' | 'no-credit' | 'bad-key' | 'stall' | 'own'
  cause: string
  retryAfterMs?: number
}

const KINDS: Record<string, Failure['kind']> = {
  SERVER: 'passing',
  TIMEOUT: 'passing',
  TRANSPORT: 'passing',
  STREAM_CLOSED: 'passing',
  HTTP_408: 'passing',
  RATE_LIMIT: 'rate-limit',
  QUOTA: 'no-credit',
  ACCOUNT_QUOTA: 'no-credit',
  HTTP_402: 'no-credit',
  AUTH: 'bad-key',
  INVALID_CREDENTIAL: 'bad-key',
  MISSING_CREDENTIAL: 'bad-key',
  ACCOUNT_SIGN_IN_REQUIRED: 'bad-key',
  ACCOUNT_TOKEN_INVALID: 'bad-key',
  [STALLED]: 'stall',
}

/** Each adapter has a code of its own for these, or none. */
const OVERLOADED = /insufficient_system_resource|overloaded/i

export const toFailure = ({ code, message, providerRetryAfterMs }: LlmFailure): Failure => ({
  kind: KINDS[code] ?? (OVERLOADED.test(message) ? 'passing' : 'own'),
  cause: preview(`${code}: ${message}`, CAUSE_CHARS),
  retryAfterMs: providerRetryAfterMs,
})
