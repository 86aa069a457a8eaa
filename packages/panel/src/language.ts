import type { Context } from '@deepseek-ai/cordis'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { notePageLanguage } from '@dsh-muster/runtime/language'
import * as z from 'zod/mini'

/** A page says which language it is in, so that the host's menus name Muster's commands and presets in it. */
export const languageEndpoint = (ctx: Context) => ({
  language: endpoint({ language: z.enum(['en', 'zh']) }, ({ language }) => {
    notePageLanguage(ctx, language)
    return {}
  }),
})
