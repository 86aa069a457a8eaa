import { parse } from 'yaml'

/** Only the host evaluates an expression. As an object it fits no setting, so it is never taken for its own text. */
const EXPRESSION = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ source }) }

export const parsePatches = (text: string): unknown =>
  parse(text, { customTags: [EXPRESSION], logLevel: 'error' })
