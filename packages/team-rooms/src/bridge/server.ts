import { warn } from '@dsh-muster/runtime'
import { isMusterError } from '@dsh-muster/runtime/errors'
import { preview } from '@dsh-muster/runtime/text'
import {
  createJSONRPCErrorResponse,
  JSONRPCErrorCode,
  JSONRPCErrorException,
  type JSONRPCRequest,
  type JSONRPCResponse,
  JSONRPCServer,
} from 'json-rpc-2.0'
import type { Externals, Report } from '../team/externals.ts'
import { TOO_LONG } from './framing.ts'
import * as z from 'zod/mini'

/** The first of the codes that JSON-RPC leaves to a server. `data.code` has Muster's own. */
const REFUSED = -32_000

/** Most encoders write an absent value as null. */
const optional = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.pipe(
    z.nullish(schema),
    z.transform((value) => value ?? undefined),
  )

const tokens = z.int().check(z.gte(0))
const Params = z.object({
  name: z.string(),
  room: z.string(),
  traceId: z.string().check(z.minLength(1), z.maxLength(200)),
  status: optional(z.enum(['ok', 'error'])),
  message: optional(z.string()),
  usage: optional(z.object({ inputTokens: tokens, outputTokens: tokens })),
})

function checked(params: unknown): Report {
  const { data, error } = Params.safeParse(params)
  if (data) return data
  const fields = error.issues.map(({ path }) => path.join('.') || 'params')
  throw new JSONRPCErrorException(`Missing or invalid: ${fields.join(', ')}.`, JSONRPCErrorCode.InvalidParams)
}

/** Answers one line. A notification gets no answer, so its error goes to the console. */
export type Answerer = (line: string | typeof TOO_LONG) => Promise<JSONRPCResponse | JSONRPCResponse[] | null>

export function lineServer(externals: Externals, maxChars: number): Answerer {
  const server = new JSONRPCServer({ errorListener: () => {} })
  const methods = { agent_started: 'started', agent_message: 'message', agent_finished: 'finished' } as const
  for (const [method, step] of Object.entries(methods)) {
    server.addMethod(method, async (params) => {
      try {
        return await externals[step](checked(params))
      } catch (error) {
        throw isMusterError(error)
          ? new JSONRPCErrorException(error.message, REFUSED, { code: error.code })
          : error
      }
    })
  }
  server.applyMiddleware(async (next, request) => {
    if (request.id !== undefined) return next(request)
    const error = (await next({ ...request, id: null }))?.error
    if (error) warn(`the inbound bridge refused ${preview(`${request.method}: ${error.message}`, 400)}`)
    return null
  })
  const { InvalidRequest, ParseError } = JSONRPCErrorCode
  const invalid = createJSONRPCErrorResponse(null, InvalidRequest, 'Invalid Request')
  const answer = async (request: unknown): Promise<JSONRPCResponse | null> =>
    typeof request === 'object' && request !== null && !Array.isArray(request)
      ? Promise.resolve(server.receive(request as JSONRPCRequest)).catch(() => invalid)
      : invalid

  /** The library would run a batch's requests all at once, and answer a batch of one with no array. */
  async function answerBatch(requests: unknown[]): Promise<JSONRPCResponse[] | null> {
    const responses: JSONRPCResponse[] = []
    for (const request of requests) {
      const response = await answer(request)
      if (response) responses.push(response)
      await new Promise(setImmediate)
    }
    return responses.length > 0 ? responses : null
  }

  return async (line) => {
    if (line === TOO_LONG)
      return createJSONRPCErrorResponse(null, InvalidRequest, `A line has at most ${maxChars} characters.`)
    if (line.trim() === '') return null
    let parsed: unknown
    try {
      parsed = JSON.parse(line.trim())
    } catch {
      return createJSONRPCErrorResponse(null, ParseError, 'Parse error')
    }
    return Array.isArray(parsed) && parsed.length > 0 ? answerBatch(parsed) : answer(parsed)
  }
}
