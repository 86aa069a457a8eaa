import Schema from '@deepseek-ai/schemastery'

export const countSetting = (fallback: number, description: string): Schema<number> =>
  Schema.natural().min(1).default(fallback).description(description)

export interface BusSettings {
  maxMessagesWithoutProgress: number
  maxMessageChars: number
}

/** The settings of both kinds of room. */
export const busSettings = {
  maxMessagesWithoutProgress: countSetting(
    40,
    'How many posts agents may make with no post from a person and no task completed.',
  ),
  maxMessageChars: countSetting(
    4000,
    'The longest message or task description. A longer one is refused.',
  ).max(60_000),
}
