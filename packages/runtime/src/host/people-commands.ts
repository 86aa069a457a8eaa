import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import { COMMANDS_IN_CHINESE } from '../phrases/menus.ts'
import { onLanguageChange, readsChinese } from './language.ts'

/** The chat cuts an answer at the end of its row, and lets a person open only one that has a line break. */
const openable = (text: string): string => (text.includes('\n') ? text : `${text}\n`)

/** Adds a slash command for as long as `ctx` lives, described in the person's language. `ctx` must have `commands`. */
export function addCommand(ctx: Context, command: CommandDefinition): void {
  const register = (): (() => unknown) =>
    ctx.effect(() =>
      ctx.commands.register({
        ...command,
        description: (readsChinese(ctx) && COMMANDS_IN_CHINESE[command.name]) || command.description,
        async handler(invocation) {
          const result = await command.handler(invocation)
          return result.text ? { ...result, text: openable(result.text) } : result
        },
      }),
    )
  let remove = register()
  onLanguageChange(ctx, () => {
    remove()
    remove = register()
  })
}
